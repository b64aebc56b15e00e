import { wordSet, type Token } from '../../language/words';
import type { Command } from '../../model/command';
import type { Interpretation } from './interpretation';

/** A sentence and what was made of it. */
export interface ParseAttempt {
  readonly tokens: readonly Token[];
  readonly result: Interpretation | { readonly kind: 'common'; readonly clause: string };
  readonly mended: readonly Token[];
  /** The command is only a stretch of the sentence. */
  readonly isGist?: boolean;
  /** The command is only the game's answer to a remark. */
  readonly isRemark?: boolean;
}

/** These are about nothing in the world. */
const REMARKS = wordSet('confide exclaim yes swear think act question');
/** These take any words at all, and answer without reading them. */
const CATCH_ALL_VERBS = wordSet(`${[...REMARKS].join(' ')} buy make machine apologise time about verbose write`);
const STATEMENT_OPENERS = wordSet('it its that thats this there theres he she they hes shes looks seems sounds see');

export const isCatchAll = (verb: string): boolean => CATCH_ALL_VERBS.has(verb);

export const commandOf = ({ result }: ParseAttempt): Command | undefined =>
  result.kind === 'understood' ? result.command : undefined;

export const isUnderstood = ({ result }: ParseAttempt): boolean => result.kind !== 'failure';

export const isAbsence = ({ result }: ParseAttempt): boolean =>
  result.kind === 'failure' && result.absent !== undefined;

export function isSmallTalk({ result }: ParseAttempt): boolean {
  return result.kind === 'understood' && isCatchAll(result.command.verb.id);
}

/** Whether it asks for nothing: "Brilliant!", "it looks heavy", "and see what's for supper". */
export function isRemark({ result, tokens, isRemark }: ParseAttempt): boolean {
  if (isRemark) return true;
  const first = tokens[0]?.word ?? '';
  if (result.kind === 'understood') return REMARKS.has(result.command.verb.id);
  return (
    result.kind === 'failure' &&
    tokens.length > 1 &&
    (result.lacksVerb ||
      result.blamedWords?.[0] === 'what' ||
      STATEMENT_OPENERS.has(first) ||
      /^\w{3,}ing$/.test(first))
  );
}

/** The verbs that speak to someone. */
export const ADDRESSING = ['talk', 'ask', 'order'];
