import type { Name } from './name';
import { stemOf, wordSet } from './words';

/** In each list are the ids of verbs that people use for much the same deed. */
const RELATED = [
  'heat cook burn',
  'rub uncover',
  'ring play blow knock shake',
  'free untie pry uncover',
  'break cut kick attack',
  'dig search uncover',
  'raise shift uncover pry',
  'water fill',
  'turn wind',
  'mend oil',
  'extinguish switch-off',
  'eat taste',
  'drink taste',
  'sing play',
  'wake shake',
  'sit sleep',
].map(wordSet);

/** A control is worked in one way, and it matters little what the player calls that. */
const CONTROLS =
  'lever switch handle button crank valve wheel knob dial cord chain tap faucet pedal plunger winch pump bell tiller helm throttle reins controls';
const WORKING = wordSet(
  'push pull shift turn wind raise lower throw switch-on switch-off open close touch knock ring blow tamper',
);

const HARMFUL = wordSet('attack break kick cut burn shoot insult');

export const isHarmful = (verb = ''): boolean => HARMFUL.has(verb);

export const isControl = (name: Name): boolean => CONTROLS.split(' ').some((word) => name.hasHead(stemOf(word)));

/** Whether a rule on the one verb is likely to be what the player meant by the other, for a thing of this name. */
export function areRelated(one: string, other: string, name: Name): boolean {
  const isSilencing = ['switch-off', 'close'].includes(one) && ['ring', 'blow', 'knock'].includes(other);
  const isWorking = !isSilencing && WORKING.has(one) && WORKING.has(other) && isControl(name);
  return isWorking || RELATED.some((verbs) => verbs.has(one) && verbs.has(other));
}
