// Clauses that only lead up to the next, and need no answer of their own.

import { RIDING } from '../../language/goingWords';
import { BODY_PARTS, CONTENTS } from '../../language/parts';
import { stemOf, wordSet } from '../../language/words';
import { isEverywhere } from '../../model/everywhere';
import { Entity } from '../../model/noun';
import { NOWHERE } from '../../model/state';
import { isItem } from '../../model/thing';
import type { ParseAttempt } from '../grammar/parseAttempt';
import { startsJourney } from '../guesses/going';
import { nounsIn } from '../scope/gist';
import type { Scope } from '../scope/scope';
import type { Line } from './line';

/** What these fail to find is worth a word, because the player will want it later. */
const FETCHING = wordSet('take get pick grab fetch collect open unlock wear put drop give examine x read');
const GRIPPING = wordSet('pick pull touch raise open');
const FLOURISHES = [
  'take (?:aim|hold|care|cover|heart|(?:deep )?breath|(?:good )?grip)',
  'get down$|get (?:up|ready|out|hold|(?:good )?grip)',
  'leave .*(?:to|in peace|alone|be)|leave \\S+$',
  '(?:get )?(?:down )?on (?:hands and )?knees',
  'reach (?:in|up|out|down)$',
  'go over|put shoulder|cross (?:fingers|room)|turn a?round$|(?:crouch|kneel|bend|lean|stoop)(?: down| over| in| closer)?$',
  'aim (?:at|for)|(?:aim|point) .+ at',
];
const FLOURISH = new RegExp(`^(?:${FLOURISHES.join('|')})\\b`);

/** "Take a deep breath and". */
export const isFlourish = (text: string): boolean => FLOURISH.test(text);

/** For a clause that has come to nothing: "Roll up my sleeves and", "grab the wheel and", "Typical." */
export function isPreliminary(text: string, { result }: ParseAttempt, { later, sequel }: Line, scope: Scope): boolean {
  const { scene } = scope;
  const [verb, ...rest] = text.split(' ');
  if (later.length === 0 || result.kind === 'common' || /^(?:go|come) (?:out|in|back)/.test(text)) return false;
  if (result.kind === 'question') return rest.length < (sequel ? 2 : 1) && !scope.find(rest).some(isItem);
  if (result.kind === 'failure' && result.outcome === 'unknown-verb' && rest.length === 0) return true;
  if (!sequel) return false;
  // The next clause's IT would be taken for something else.
  if (
    / (?:it|them)\b/.test(sequel) &&
    rest.length > 0 &&
    nounsIn(rest, scope).length === 0 &&
    !isFlourish(text) &&
    !rest.some((word) => BODY_PARTS.has(word))
  )
    return false;
  if (result.kind === 'failure') {
    // "Climb the ladder and", where a rule has set the ladder up.
    if (verb === 'climb' && result.absent instanceof Entity && result.absent.placeIn(scene.state) === NOWHERE)
      return true;
    const isKnown = (word: string): boolean =>
      scope.isWordForEntity(word) || scene.world.rooms.some(({ names }) => names.hasHead(stemOf(word)));
    return !FETCHING.has(verb) && !startsJourney(verb, scope) && !RIDING.has(verb) && !rest.some(isKnown);
  }
  const { noun } = result.command;
  if (!noun || isEverywhere(noun)) return noun !== undefined;
  // "Draw some water and give it to the camel" cannot do without the water.
  if (rest.some((word) => CONTENTS.has(word))) return false;
  const isGoingNext = /^(?:go|head|walk|make|leave|return)\b/i.test(sequel);
  const isUsedNext = / (?:it|them)\b|^\S+$/.test(sequel);
  return GRIPPING.has(result.command.verb.id) && (isItem(noun) ? scene.isCarried(noun) && !isGoingNext : isUsedNext);
}
