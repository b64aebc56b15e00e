import type { HaltedEvent, NeedlessEvent, NoticedEvent, Status } from '../../core/game';
import type { Direction } from '../language/directions';
import type { Scene } from '../model/scene';
import { PROPERTIES, type Property } from '../model/variable';

export type AdventureEvent =
  /** Without a direction, a rule moved the player. */
  | { readonly kind: 'moved'; readonly from: string; readonly to: string; readonly direction?: Direction }
  | { readonly kind: 'picked'; readonly thing: string }
  | { readonly kind: 'dropped'; readonly thing: string }
  | { readonly kind: 'opened'; readonly direction: Direction }
  /** A thing in sight was opened or closed, locked or unlocked, switched, put on or off, boarded or left. */
  | { readonly kind: 'changed'; readonly thing: string; readonly property: Property; readonly value: boolean }
  | { readonly kind: 'light'; readonly dark: boolean }
  | { readonly kind: 'beaten'; readonly character: string }
  | { readonly kind: 'heard'; readonly character: string }
  | { readonly kind: 'stolen'; readonly thing: string; readonly character: string }
  | { readonly kind: 'scored'; readonly points: number }
  /** The player spoke to a character, or to a thing that has topics, and can go on. */
  | { readonly kind: 'addressed'; readonly speaker: string }
  | NoticedEvent
  | NeedlessEvent
  | HaltedEvent
  | { readonly kind: 'ended'; readonly status: Exclude<Status, 'playing'> };

/** The events that can be told from the scenes before and after a command, whatever brought them about. */
export function changesBetween(before: Scene, after: Scene): AdventureEvent[] {
  const { world, state, room } = after;
  const events: AdventureEvent[] = [];
  for (const character of world.characters) {
    if (character.isBeaten(state) && !character.isBeaten(before.state))
      events.push({ kind: 'beaten', character: character.id });
  }
  for (const exit of room === before.room ? room.exits : []) {
    if (exit.isOpen(after) && !exit.isOpen(before)) events.push({ kind: 'opened', direction: exit.direction });
  }
  for (const variable of state.values === before.state.values ? [] : world.variables.all) {
    if (variable.in(state) === variable.in(before.state)) continue;
    const property = PROPERTIES.find((name) => name === variable.kind);
    const thing = property && world.thing(variable.id);
    if (!thing || !(before.canAccess(thing, 'sight') || after.canAccess(thing, 'sight'))) continue;
    events.push({ kind: 'changed', thing: thing.id, property, value: variable.isSet(state) });
  }
  return events;
}
