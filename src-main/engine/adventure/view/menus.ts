import { Monster, type Character } from '../model/characters';
import type { Scene } from '../model/scene';
import type { Thing } from '../model/thing';
import type { Rulebook } from '../rules/rulebook';

/** The verbs offered for a noun. They follow from what the player can see of it, so that they give no puzzle away. */
export type Menu = readonly (readonly [label: string, verb: string])[];

const EXAMINE = ['Examine', 'examine'] as const;
const USE = ['Use', 'use'] as const;

export const SCENERY_MENU: Menu = [EXAMINE, USE];

export function thingMenu(thing: Thing, scene: Scene): Menu {
  const { state } = scene;
  const { open, locked, on, worn, aboard } = thing.properties;
  const isInBag = thing.isInBag(state);
  const hasLock = thing.traits.key !== undefined || locked?.isSet(state);
  const entries: (Menu[number] | false | undefined)[] = [
    !thing.fixed && !isInBag && [scene.world.holderOf(thing, state) ? 'Take' : 'Pick up', 'pick'],
    EXAMINE,
    open && (open.isSet(state) ? ['Close', 'close'] : ['Open', 'open']),
    !!hasLock && (locked?.isSet(state) ? ['Unlock', 'unlock'] : ['Lock', 'lock']),
    on && (on.isSet(state) ? ['Turn off', 'turn off'] : ['Turn on', 'turn on']),
    worn && (worn.isSet(state) ? ['Take off', 'take off'] : ['Wear', 'wear']),
    aboard && (aboard.isSet(state) ? leaving(thing) : [`Get ${thing.preposition}`, `get ${thing.preposition}`]),
    thing.traits.edible && ['Eat', 'eat'],
    thing.traits.holder === 'container' && scene.contentsOf(thing).length > 0 && ['Empty', 'empty'],
    USE,
    isInBag && ['Drop', 'drop'],
  ];
  return entries.filter((entry) => !!entry);
}

export function characterMenu(character: Character, { state, world }: Scene, rulebook: Rulebook): Menu {
  const isMonster = character instanceof Monster;
  const beaten = character.isBeaten(state);
  // Offered for every character of a world or for none, so that it points at nobody.
  const canApproach = rulebook.commandEntries.some(
    ({ rule, trigger: { noun, second, verb } }) =>
      rule.hasEffects &&
      !second &&
      world.characters.some((one) => one === noun) &&
      !['talk', 'examine'].includes(verb.id) &&
      !(verb.id === 'attack' && noun instanceof Monster),
  );
  return [
    EXAMINE,
    ...(isMonster && beaten ? [] : [['Talk', 'talk to'] as const]),
    ...(canApproach ? [['Approach', 'approach'] as const] : []),
    ...(isMonster && !beaten ? [['Attack', 'attack'] as const] : []),
  ];
}

function leaving({ preposition }: Thing): Menu[number] {
  return preposition === 'on' ? ['Get off', 'get off'] : ['Get out', 'get out of'];
}
