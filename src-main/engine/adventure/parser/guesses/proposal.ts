import { isEverywhere } from '../../model/everywhere';
import type { Noun } from '../../model/noun';
import type { Mention } from '../scope/mentions';
import { Yield } from './dryRun';

/** A plain command that a frame may stand for. */
export interface Proposal {
  /** Its words, with X and Y for its nouns. */
  readonly template: string;
  readonly nouns: readonly Noun[];
  /** The rest of a list that X starts. */
  readonly others: readonly Noun[];
  /** The further it is from the player's own words, the more has to come of it. */
  readonly least: number;
  /** A `look` or a `carry` may pass over where its noun is. A `fit` leaves the place for a rule to supply, and an `aim` has a rule's object in place of the player's. */
  readonly kind: 'look' | 'carry' | 'fit' | 'aim' | 'deed';
  /** The verb, if it is another sense of the player's own. */
  readonly sense?: string;
  /** Whether a noun of it was not named. */
  readonly isSuggested: boolean;
}

/** One for each way to fill a template from what its mentions may mean. */
export function proposalsOf(
  template: string,
  mentions: readonly Mention[],
  least: number,
  kind: Proposal['kind'] = 'deed',
): Proposal[] {
  const isSuggested = mentions.some(({ reference }) => reference !== 'names');
  const [firsts, seconds] = mentions.map(({ nouns }) => nouns.filter((noun) => !isEverywhere(noun)));
  const shared = { template, others: mentions[0].others ?? [], kind, isSuggested };
  return firsts
    .flatMap((noun) => seconds?.filter((second) => second !== noun).map((second) => [noun, second]) ?? [[noun]])
    .map((nouns) => ({ ...shared, nouns, least: isSuggested ? Math.max(least, Yield.answer) : least }));
}
