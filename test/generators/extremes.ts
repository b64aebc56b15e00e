import type { Adventure } from '../../src-main/engine/adventure/adventure';
import type { RoomData, RuleData, ThingData, WorldData } from '../../src-main/engine/adventure/loader/schema';
import { adventureOfData } from './worlds';

const times = <Value>(count: number, make: (at: number) => Value): Value[] =>
  Array.from({ length: count }, (_, at) => make(at));
const thing = (id: string, place: string, more: Partial<ThingData> = {}): ThingData => ({
  id,
  name: id,
  in: place,
  text: 'Plain.',
  ...more,
});

const corridor = (count: number, more: Partial<RoomData> = {}): RoomData[] =>
  times(count, (at) => ({
    id: `r${at}`,
    name: `Room ${at}`,
    exits: { west: at > 0 ? `r${at - 1}` : undefined, east: at + 1 < count ? `r${at + 1}` : undefined },
    ...more,
  }));

const world = (data: Partial<WorldData>): Adventure =>
  adventureOfData({ format: 2, id: 'extreme', title: 'Extreme', rooms: corridor(1), ...data });

/** No proof but a search of every state can see that this is never met, because only the bag's size forbids it. */
const HOPELESS: RuleData = {
  on: 'jump',
  needs: { any: [{ at: { t0: 'bag', t1: 'bag' } }, { at: { t1: 'bag', t2: 'bag' } }] },
  end: 'won',
};

const chain = (count: number): Adventure =>
  world({
    things: [thing('lever', 'r0', { fixed: true })],
    rules: [
      { on: 'pull lever', needs: { set: `f${count - 1}` }, end: 'won' },
      ...times(count, (at) => ({
        on: 'pull lever',
        needs: { set: at > 0 ? `f${at - 1}` : [], unset: `f${at}` },
        do: [{ set: `f${at}` }],
      })),
    ],
  });

/** Worlds within the limits, each made to be as costly as it can be to one part of the planner. */
export const EXTREMES: Readonly<Record<string, () => Adventure>> = {
  '1,000 chained rules': () => chain(1000),
  '10,000 chained rules': () => chain(10_000),
  'a counter to a million': () =>
    world({
      variables: { count: { to: 1_000_000 } },
      rules: [
        { on: 'jump', do: [{ add: 1, to: 'count' }] },
        { on: 'sing', needs: { is: { count: 1_000_000 } }, end: 'won' },
      ],
    }),
  '30 things to shuffle': () =>
    world({
      bagHolds: 1,
      roomHolds: 30,
      rooms: corridor(5),
      things: times(30, (at) => thing(`t${at}`, 'r0')),
      rules: [HOPELESS],
    }),
  '10,000 things in 2,000 rooms': () =>
    world({
      bagHolds: 1,
      rooms: corridor(2000),
      things: times(10_000, (at) => thing(`t${at}`, `r${at % 2000}`)),
      rules: [HOPELESS],
    }),
  '2,000 boxes, 20 deep': () =>
    world({
      bagHolds: 1,
      roomHolds: 100,
      things: times(2000, (at) => thing(`t${at}`, at % 20 > 0 ? `t${at - 1}` : 'r0', { container: true })),
      rules: [HOPELESS],
    }),
  '500 open boxes in one room': () =>
    world({
      bagHolds: 1,
      roomHolds: 1000,
      things: times(500, (at) => thing(`t${at}`, 'r0', { container: true })),
      rules: [HOPELESS, { on: 'after put anything in anything', do: [{ set: 'tidy' }] }],
    }),
  '1,000 rules on entering any of 2,000 rooms': () =>
    world({
      rooms: corridor(2000),
      rules: [
        ...times(1000, (at) => ({ on: 'player enters anything', needs: { unset: `f${at}` }, do: [{ set: `f${at}` }] })),
        { on: 'jump', needs: { set: 'f999' }, end: 'won' },
      ],
    }),
  '2,000 rules for every turn': () =>
    world({
      bagHolds: 1,
      variables: Object.fromEntries(times(2000, (at) => [`v${at}`, { to: 100_000 }])),
      things: times(3, (at) => thing(`t${at}`, 'r0')),
      rules: [...times(2000, (at) => ({ on: 'every turn', do: [{ add: 1, to: `v${at}` }] })), HOPELESS],
    }),
  '1,000 lamps for 2,000 dark rooms': () =>
    world({
      bagHolds: 1,
      rooms: corridor(2000, { dark: true }),
      things: times(1000, (at) => thing(`t${at}`, `r${at}`, { light: true })),
      rules: [HOPELESS],
    }),
  '300 thieves': () =>
    world({
      bagHolds: 1,
      roomHolds: 300,
      rooms: corridor(3),
      things: times(300, (at) => thing(`t${at}`, 'r1')),
      characters: times(300, (at) => ({
        id: `thief${at}`,
        name: `thief${at}`,
        kind: 'roamer',
        in: 'r0',
        text: 'Sly.',
        route: ['r0', 'r1'],
        lair: 'r0',
        steals: times(50, (step) => `t${(at + step) % 300}`),
      })),
      rules: [HOPELESS],
    }),
  'a rule that moves 5,000 things': () =>
    world({
      bagHolds: 1,
      roomHolds: 5000,
      rooms: corridor(2),
      things: times(5000, (at) => thing(`t${at}`, 'r0')),
      rules: [
        { on: 'sing', do: [{ move: 'anything', to: 'r1' }] },
        { on: 'dance', do: [{ move: 'anything', to: 'r0' }] },
        HOPELESS,
      ],
    }),
};
