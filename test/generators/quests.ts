import type { Adventure } from '../../src-main/engine/adventure/adventure';
import type { RoomData, RuleData, ThingData, WorldData } from '../../src-main/engine/adventure/loader/schema';
import { Random } from '../../src-main/engine/core/random';
import { adventureOf } from './worlds';

const SIDES = [
  ['east', 'west'],
  ['north', 'south'],
  ['up', 'down'],
] as const;

/**
 * A world such as an author might write, of any size: a branching map with a gate every so often, each opened by one
 * or two tools from before it. Two exits are one-way, the bag holds four, and a thief works the first rooms.
 */
export function quest(seed: number, size: number, gates: number): Adventure {
  const random = new Random(seed);
  const rooms = Array.from({ length: size }, (_, at) => ({
    id: `r${at}`,
    name: `Room ${at}`,
    exits: {} as NonNullable<RoomData['exits']>,
  }));
  const things: ThingData[] = [];
  const rules: RuleData[] = [];
  const stretch = Math.floor(size / (gates + 1));
  const drops = [0, 1].map(() => stretch * (2 + random.below(gates - 1)));

  let entrance = 0;
  for (let at = 1; at < size; at++) {
    const isGate = at % stretch === 0 && at / stretch <= gates;
    const free = (from: number): (typeof SIDES)[number][] => SIDES.filter(([side]) => !rooms[from].exits[side]);
    const wish = at < 4 ? at - 1 : Math.max(entrance, at - 1 - random.below(3));
    const from = free(wish).length > 0 ? wish : at - 1;
    const [there, back] = random.pick(free(from));
    rooms[from].exits[there] = { to: `r${at}`, needs: isGate ? { set: `open${at}` } : undefined };
    if (!drops.includes(at)) rooms[at].exits[back] = `r${from}`;
    if (!isGate) continue;

    entrance = at;
    const tools = ['key', 'tool'].slice(0, 1 + random.below(2)).map((kind) => `${kind}${at}`);
    for (const id of tools)
      things.push({ id, name: id, in: `r${at - 1 - random.below(Math.min(at, 3 * stretch))}`, text: 'Plain.' });
    things.push({ id: `gate${at}`, name: `gate${at}`, in: `r${from}`, fixed: true, text: 'Plain.' });
    rules.push({
      on: `open gate${at}`,
      needs: { carrying: tools },
      do: [{ set: `open${at}` }, { move: tools[0], to: 'nowhere' }],
    });
  }
  rules.push({ on: `player enters r${size - 1}`, end: 'won' });

  const steals = things.filter(({ fixed }) => !fixed && random.next() < 0.4).map(({ id }) => id);
  const route = ['r0', 'r1', 'r2', 'r3', 'r2', 'r1'];
  const thief = {
    id: 'thief',
    name: 'thief',
    kind: 'roamer',
    in: 'r0',
    text: 'Sly.',
    route,
    lair: 'r0',
    steals,
  } as const;
  const data: WorldData = {
    format: 1,
    id: 'quest',
    title: 'Quest',
    bagHolds: 4,
    rooms,
    things,
    characters: [thief],
    rules,
  };
  return adventureOf(JSON.stringify(data, undefined, 1), size);
}
