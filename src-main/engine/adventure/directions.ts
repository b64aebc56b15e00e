// prettier-ignore
export const DIRECTIONS = [
  'north', 'south', 'east', 'west',
  'northeast', 'northwest', 'southeast', 'southwest',
  'up', 'down', 'in', 'out',
] as const;

export type Direction = (typeof DIRECTIONS)[number];
