// Whether a sentence is about going somewhere.

import { DIRECTION_BY_WORD, isCompassPoint } from '../../language/directions';
import { GOING_VERBS, GOING_WORDS, MANNERS, PATHS, RIDING } from '../../language/goingWords';
import { FUNCTION_WORDS } from '../../language/questions';
import { isHarmful } from '../../language/relatedVerbs';
import { stemOf } from '../../language/words';
import type { Scope } from '../scope/scope';
import { JourneyReader } from './journeyReader';

/** Whether one that starts with this word is. */
export function startsJourney(word: string, { scene }: Scope): boolean {
  const meaning = scene.world.verbs.meaningOf(word)?.id ?? '';
  return GOING_VERBS.includes(meaning) || GOING_WORDS.has(word) || (word.length > 2 && DIRECTION_BY_WORD.has(word));
}

/** "Duck into the barn", "pole the punt across to the island". */
export function isMannerOfGoing(words: readonly string[], scope: Scope): boolean {
  const { scene } = scope;
  const journey = new JourneyReader(words, scope);
  const [verb, ...rest] = words;
  const isRidden = (word: string): boolean =>
    ['me', 'myself', 'way'].includes(word) ||
    (word === 'it' && !!scene.vehicle) ||
    !!scene.vehicle?.names.has(stemOf(word));
  const next = rest.find((word) => !isRidden(word)) ?? '';
  if (verb === 'keep') return /^(?:going|walking|moving|heading|climbing)$/.test(next);
  const isOwnBody = verb === 'get' && /^(?:down|up) on|^out (?!of|t?here|into|to|through)\S/.test(rest.join(' '));
  if (['dive', 'swim', 'plunge', 'wade'].includes(verb) && rest.join() === 'in') return false;
  if (rest[0] === 'myself') return PATHS.has(next);
  // "Ride the lift up", "swim for the surface".
  if (RIDING.has(verb) && journey.stated) return true;
  const meaning = scene.world.verbs.meaningOf(verb);
  const heading = DIRECTION_BY_WORD.get(rest[0]);
  // "Roll east through the gap".
  if (heading && isCompassPoint(heading) && journey.stated && !scope.isName(rest.slice(0, 2)))
    return !meaning?.traits.passive && !isHarmful(meaning?.id);
  if (verb === 'make') return next === 'for' || rest[0] === 'way';
  // "Plump up the cushion" goes nowhere.
  const isNewVerb =
    !scene.world.verbs.has(verb) &&
    !scope.knows(verb) &&
    !FUNCTION_WORDS.has(verb) &&
    next === rest[0] &&
    (!['up', 'down', 'off', 'out', 'on'].includes(next) ||
      journey.toPlace?.direction === undefined ||
      rest.length === 1 ||
      PATHS.has(rest[1]));
  return (
    (MANNERS.has(verb) || isNewVerb) &&
    !isOwnBody &&
    (PATHS.has(next) || (next.length > 2 && DIRECTION_BY_WORD.has(next)))
  );
}
