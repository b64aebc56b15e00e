import type { Outcome } from '../../../core/game';
import { stemOf, wordsOf } from '../../language/words';
import type { Command } from '../../model/command';

const RETRY =
  /^(?:(?:now|ok|and),? )*(?:try|have (?:a|another) go)(?: (?:it|that)| (.+?)(?= again))?(?: again| once more)?$/i;
const MOST_KEPT = 6;

interface Refusal {
  readonly clause: string;
  readonly command: Command;
}

/** Remembers what has been refused, because that is what "put on the boots and try again" wants tried. */
export class Retries {
  private latest: Refusal | undefined;
  /** Latest first. */
  private refused: readonly Refusal[] = [];

  note(clause: string, command: Command | undefined): void {
    this.latest = command && { clause, command };
  }

  noteOutcome(outcome: Outcome): void {
    if (outcome === 'refused' && this.latest) this.refused = [this.latest, ...this.refused].slice(0, MOST_KEPT);
  }

  /** @param isSequel whether a clause comes before it. By itself, TRY AGAIN is AGAIN. */
  meantBy(clause: string, isSequel: boolean): string {
    const [isRetry, name] = RETRY.exec(clause) ?? [];
    if (!isRetry || !(name ?? isSequel)) return clause;
    const head = name && stemOf(wordsOf(name).at(-1) ?? '');
    const isMeant = ({ command: { noun, second } }: Refusal): boolean =>
      !head || [noun, second].some((one) => one?.names.hasHead(head));
    return this.refused.find(isMeant)?.clause ?? clause;
  }
}
