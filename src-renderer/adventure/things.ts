import type { ItemView, ThingView } from '../../src-main/engine/adventure/view/view';

/** All that these things hold, at any depth. */
export function heldBy(things: readonly ThingView[]): ItemView[] {
  return things.flatMap(({ contents }) => contents.flatMap((item) => [item, ...heldBy([item])]));
}

/** A word or two on how a thing is now: "worn", "off", "locked". */
export function stateOf({ worn, on, shining, open, locked }: ThingView): string {
  const power = on === undefined ? shining && 'lit' : on ? 'on' : 'off';
  const lid = open !== undefined && (open ? 'open' : locked ? 'locked' : 'closed');
  return [worn && 'worn', power, lid].filter(Boolean).join(', ');
}
