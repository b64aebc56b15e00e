import type { Adventure } from '../../src-main/engine/adventure/adventure';
import type { RoomData, RuleData, ThingData } from '../../src-main/engine/adventure/loader/schema';
import { Random } from '../../src-main/engine/core/random';
import { shuffled } from './stateSpace';
import { adventureOfData } from './worlds';

const SIDES = [
  ['east', 'west'],
  ['north', 'south'],
  ['up', 'down'],
  ['northeast', 'southwest'],
] as const;

const HOLDERS = 25;
const DOORS = 12;
const INGREDIENTS = 5;
const CUTS = ['slice', 'squeeze'];
const COOKERS = ['stove', 'oven'];

/**
 * A house to cook a meal in: a dozen doors, most of them locked, 25 containers and surfaces with keys locked inside
 * one another, some dark rooms, clutter, a small bag, and a recipe of ten steps, any of which can be done wrong for
 * good. Each key is hidden where the keys before it give access, so it can always be won.
 */
export function house(seed: number, size: number): Adventure {
  const random = new Random(seed);
  const rooms: RoomData[] = Array.from({ length: size }, (_, at) => ({ id: `r${at}`, name: `Room ${at}`, exits: {} }));
  const things: ThingData[] = [];
  /** The places that the keys so far give access to. */
  const places = ['r0'];
  const loads = new Map<string, number>();
  const add = (id: string, more: Partial<ThingData> = {}): void =>
    void things.push({ id, name: id, text: 'Plain.', ...more });
  const hide = (id: string, more: Partial<ThingData> = {}): string => {
    const roomy = places.filter((place) => (loads.get(place) ?? 0) < 3);
    const holders = roomy.filter((place) => place.startsWith('holder'));
    const place = random.pick(
      holders.length > 0 && random.next() < 0.8 ? holders.slice(-6) : roomy.length > 0 ? roomy : places,
    );
    loads.set(place, (loads.get(place) ?? 0) + 1);
    add(id, { in: place, ...more });
    return id;
  };

  const later = shuffled(
    rooms.slice(1).map((_, at) => at + 1),
    random,
  );
  const [doorsAt, holdersAt] = [later.slice(0, DOORS), Array.from({ length: HOLDERS }, () => random.below(size))];
  hide('lantern', { light: true, switch: 'off' });
  for (let at = 0; at < size; at++) {
    if (at > 0) {
      const free = (from: number): (typeof SIDES)[number][] => SIDES.filter(([side]) => !rooms[from].exits?.[side]);
      const wish = Math.max(0, at - 1 - random.below(6));
      const from = free(wish).length > 0 ? wish : at - 1;
      const [there, back] = random.pick(free(from).filter(([, side]) => !rooms[at].exits?.[side]));
      const door = doorsAt.includes(at) ? `door${at}` : undefined;
      if (door) add(door, { door: true, ...(random.next() < 0.75 && { locked: true, key: hide(`key${at}`) }) });
      rooms[from].exits = { ...rooms[from].exits, [there]: { to: `r${at}`, door } };
      rooms[at].exits = { [back]: { to: `r${from}`, door } };
      if (random.next() < 0.1) rooms[at].dark = true;
      places.push(`r${at}`);
    }
    for (const [index] of [...holdersAt.entries()].filter(([, room]) => room === at)) {
      const [id, sort] = [`holder${index}`, random.next()];
      const lock = sort > 0.65 ? { locked: true, key: hide(`latchkey${index}`) } : { open: false };
      if (sort < 0.3) add(id, { in: `r${at}`, fixed: true, surface: true });
      else if (sort > 0.85) hide(id, { container: true, ...lock });
      else add(id, { in: `r${at}`, fixed: true, container: true, ...lock });
      places.push(id);
    }
    if (random.next() < 0.4) hide(`junk${at}`);
  }

  const kitchen = `r${random.below(size)}`;
  for (const id of [...COOKERS, 'counter']) add(id, { in: kitchen, fixed: true, surface: id === 'counter' });
  add('meal', { in: 'nowhere', edible: true });
  hide('knife');
  const foods = Array.from({ length: INGREDIENTS }, (_, at) => hide(`food${at}`, { edible: true }));
  const variables = Object.fromEntries(
    foods.flatMap((id) => [
      [`${id}-cut`, ['whole', ...CUTS]],
      [`${id}-cooked`, ['raw', ...COOKERS, 'burnt']],
    ]),
  );
  const recipe = Object.fromEntries(
    foods.flatMap((id) => [
      [`${id}-cut`, random.pick(CUTS)],
      [`${id}-cooked`, random.pick(COOKERS)],
    ]),
  );
  const rules: RuleData[] = [
    ...foods.flatMap((id) => [
      ...CUTS.map((cut) => ({
        on: `${cut} ${id} with knife`,
        needs: { carrying: [id, 'knife'], is: { [`${id}-cut`]: 'whole' } },
        do: [{ let: `${id}-cut`, be: cut }],
      })),
      ...COOKERS.map((cooker) => ({
        on: `cook ${id} on ${cooker}`,
        needs: { carrying: id, is: { [`${id}-cooked`]: 'raw' } },
        do: [{ let: `${id}-cooked`, be: cooker }],
        otherwise: { do: [{ let: `${id}-cooked`, be: 'burnt' }] },
      })),
    ]),
    {
      on: 'cook',
      needs: {
        in: kitchen,
        is: recipe,
        ...(seed % 2 ? { carrying: foods } : { at: Object.fromEntries(foods.map((id) => [id, 'counter'])) }),
      },
      do: [...foods.map((id) => ({ move: id, to: 'nowhere' })), { move: 'meal', to: 'bag' }],
    },
    { on: 'after eat meal', end: 'won' },
  ];
  return adventureOfData({
    format: 2,
    id: 'house',
    title: 'House',
    bagHolds: seed % 2 ? 6 + random.below(5) : 3 + random.below(4),
    rooms,
    things,
    variables,
    rules,
  });
}
