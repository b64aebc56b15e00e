import { DIRECTIONS } from '../../src-main/engine/adventure/language/directions';
import type { WorldOutline } from '../../src-main/engine/authoring/world/outline';
import { RECIPE_OUTLINES } from '../../src-main/engine/authoring/world/recipes';
import type { DataPath, WorldEdit } from '../../src-main/engine/authoring/world/worldEdit';
import type { Random } from '../../src-main/engine/core/random';

// prettier-ignore
const NAMES = ['red key', 'The Hall', 'bag', 'north', 'Zoë’s café', '3', 'true', 'cat', 'a: b', 'constructor', 'I.D. card', '龍'];
// prettier-ignore
const TEXTS = [
  'Plain words.', 'It says: keep out', '"Hello," she says, "it\'s me."', 'No. 1 #2', '- a dash', '{gold} left', '*star',
  '&c.', 'null', '12', 'One, two [three]', 'Two\nlines', 'café € 😀', '3. Three ravens.', 'hall: a label', 'lower case',
  'ends in a colon:', "'quoted'", 'back\\slash', '| bar', 'tab\there', 'THE ROOMS',
];
const PROSE_KEYS = ['text', 'say', 'here', 'blocked', 'nudge', 'goal', 'title', 'read'];

/** One edit of any kind that the editor can ask for, with the kind of text that breaks YAML. */
export function randomEdit(world: WorldOutline, random: Random): WorldEdit {
  const { data } = world;
  const pick = <Value>(values: readonly Value[]): Value => random.pick(values);
  const room = pick([...data.rooms.keys()]);
  const exit = pick(world.rooms.flatMap(({ exits }) => exits)) ?? { room, direction: 'north' };
  const address = { room: exit.room, direction: exit.direction };
  const all = pathsIn(data);
  const under = (...sections: string[]): DataPath[] =>
    all.filter((path) => path.length === 2 && sections.includes(String(path[0])));
  const named = under('rooms', 'things', 'characters', 'variables', 'endings');
  const keyed = all.filter((path) => path.length === 4 && ['topics', 'details', 'exits'].includes(String(path[2])));
  const prose = all.filter((path) => PROSE_KEYS.includes(String(path.at(-1))) || path.at(-2) === 'replies');
  const rule = pick(under('rules')) ?? ['rules', 0];
  const change = (path: DataPath, value: unknown): WorldEdit => ({
    kind: 'change',
    label: '',
    changes: [{ path, value }],
  });
  const answer = (asks: string): string =>
    ({
      room: pick(data.rooms).id,
      place: pick(data.rooms).id,
      exit: `${data.rooms[exit.room].id} ${exit.direction}`,
      number: 42,
    })[asks]?.toString() ?? pick(NAMES);
  const recipe = pick(RECIPE_OUTLINES);
  const step = (): number => pick([-2, -1, 0, 1, 2]);
  const { cell } = world.rooms[room];

  return pick<WorldEdit>([
    change(pick(prose), pick(TEXTS)),
    change(
      pick(prose.filter((path) => path.length === 3 && /^(things|rules)$/.test(String(path[0])))) ?? [
        'rooms',
        room,
        'details',
        'wall',
      ],
      [{ when: { in: data.rooms[room].id }, say: pick(TEXTS) }, { say: pick(TEXTS) }],
    ),
    change(['rooms', room, 'details', pick(NAMES)], pick(TEXTS)),
    change(['rooms', room, 'art', 'props'], [...(data.rooms[room].art?.props ?? []), pick(['rug', 'bed', 'clock'])]),
    change(['rooms', exit.room, 'exits', exit.direction, 'say'], pick([undefined, ...TEXTS])),
    change(['rules', data.rules?.length ?? 0], { on: 'jump', needs: { in: [data.rooms[room].id] }, say: pick(TEXTS) }),
    { kind: 'reorder', path: rule, to: pick(under('rules'))?.[1] as number },
    {
      kind: 'rename',
      path: pick([...named, ...world.flags.slice(0, 3).map((flag) => ['flags', flag])]),
      name: pick(NAMES),
    },
    { kind: 'change-id', path: pick(named), id: `id-${pick([...Array(1000).keys()])}` },
    { kind: 'delete', path: pick(named) },
    { kind: 'delete', path: pick([...under('rules', 'hints', 'journal'), ...keyed, ...named]) },
    { kind: 'describe', room, text: pick(TEXTS) },
    { kind: 'comment', path: pick(under('rooms', 'things', 'rules')), text: pick(TEXTS) },
    { kind: 'add-room', room, direction: pick(DIRECTIONS) },
    { kind: 'move-room', room, cell: { ...cell, x: cell.x + step(), y: cell.y + step() } },
    { kind: 'connect', room, to: pick([...data.rooms.keys()]) },
    { kind: 'set-barrier', ...address, barrier: pick(['none', 'door', 'locked', 'secret'] as const) },
    { kind: 'set-way-back', ...address, exists: !exit.back },
    { kind: 'turn-passage', ...address, to: pick(DIRECTIONS) },
    {
      kind: 'add',
      section: pick(['things', 'characters'] as const),
      name: pick(NAMES),
      keys: { in: data.rooms[room].id },
    },
    { kind: 'add', section: 'variables', name: pick(NAMES), keys: { to: 9 } },
    {
      kind: 'recipe',
      recipe: recipe.id,
      answers: Object.fromEntries(recipe.questions.map(({ key, asks }) => [key, answer(asks)])),
    },
  ]);
}

function pathsIn(value: unknown, path: DataPath = []): DataPath[] {
  if (typeof value !== 'object' || value === null) return [path];
  return [
    path,
    ...Object.entries(value).flatMap(([key, part]) =>
      pathsIn(part, [...path, Array.isArray(value) ? Number(key) : key]),
    ),
  ];
}
