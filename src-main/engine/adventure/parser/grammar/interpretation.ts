import type { Outcome } from '../../../core/game';
import type { Name } from '../../language/name';
import type { Span } from '../../language/shape';
import type { Command } from '../../model/command';
import type { Noun } from '../../model/noun';

/** Something to choose from, and the words that would name it alone. */
export interface Option {
  readonly names: Name;
  readonly words: readonly string[];
}

export interface Understood {
  readonly kind: 'understood';
  readonly command: Command;
  /** Says what was assumed. */
  readonly note?: string;
}

/** The answer goes in place of the words at `span`, after any `lead`. */
export interface Question {
  readonly kind: 'question';
  readonly text: string;
  readonly span: Span;
  readonly lead?: string;
  readonly options?: readonly Option[];
}

export interface Failure {
  readonly kind: 'failure';
  readonly outcome: Exclude<Outcome, 'done' | 'question'>;
  readonly text: string;
  /** The word that is to blame, which a mended typo or OOPS may replace. */
  readonly culprit?: number;
  /** The words that were not understood. */
  readonly blamedWords?: readonly string[];
  /** Whether those words came after a noun that was. */
  readonly isSurplus?: boolean;
  readonly lacksVerb?: boolean;
  /** What was named rightly, but is not here. */
  readonly absent?: Noun;
  /** Whether it named an item that has been told of, and is not to be had yet. */
  readonly isOutOfReach?: boolean;
  /** Whether it was about something that is only told of, so that the rest of a chain cannot depend on it. */
  readonly isNeedless?: boolean;
  /** Whether it offers a mended typo, which no further guess should override. */
  readonly isSuggestion?: boolean;
  /** Whether it was understood, but did not plainly ask for what would come of it. */
  readonly isHeldBack?: boolean;
}

/** What was made of a sentence. */
export type Interpretation = Understood | Question | Failure;
