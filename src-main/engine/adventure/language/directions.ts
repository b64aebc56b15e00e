// prettier-ignore
export const DIRECTIONS = [
  'north', 'south', 'east', 'west',
  'northeast', 'northwest', 'southeast', 'southwest',
  'up', 'down', 'in', 'out',
] as const;

export type Direction = (typeof DIRECTIONS)[number];

const ABBREVIATIONS = ['n', 's', 'e', 'w', 'ne', 'nw', 'se', 'sw', 'u', 'd'];

export const DIRECTION_BY_WORD: ReadonlyMap<string, Direction> = new Map<string, Direction>([
  ...DIRECTIONS.flatMap((direction) => ['', 'ward', 'wards'].map((ending) => [direction + ending, direction] as const)),
  ...ABBREVIATIONS.map((abbreviation, index) => [abbreviation, DIRECTIONS[index]] as const),
  ['upstairs', 'up'],
  ['downstairs', 'down'],
  ['inside', 'in'],
  ['indoors', 'in'],
  ['outside', 'out'],
  ['outdoors', 'out'],
]);

const BEARINGS: Partial<Record<Direction, string>> = { up: 'above', down: 'below', in: 'inside', out: 'outside' };

export function isCompassPoint(direction: Direction): boolean {
  return !(direction in BEARINGS);
}

/** What follows "from": "the north", "above". */
export function bearingOf(direction: Direction): string {
  return BEARINGS[direction] ?? `the ${direction}`;
}
