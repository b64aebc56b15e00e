// A drawing is plain data: a list of strokes, painted in order by the Painter.

/** Each is a token of palette.css. */
// prettier-ignore
export type Colour =
  | 'ink' | 'coal' | 'night' | 'dusk' | 'sky' | 'stone-dark' | 'stone' | 'stone-light' | 'sand' | 'plaster' | 'earth'
  | 'wood-dark' | 'wood' | 'wood-light' | 'iron' | 'steel' | 'copper' | 'gold' | 'wine' | 'red' | 'rose' | 'violet'
  | 'blue' | 'teal' | 'water' | 'moss' | 'green' | 'lime' | 'skin' | 'pale' | 'parchment' | 'white' | 'flame' | 'glow'
  | 'moon' | 'magic' | 'skin-tan' | 'skin-brown' | 'skin-dark';

type Tint = readonly [colour: Colour, opacity: number];

export type Stroke =
  | { kind: 'solid'; colour: Colour; path: string }
  | { kind: 'wash'; colour: Colour; path: string; opacity: number }
  | { kind: 'line'; colour: Colour; path: string; opacity: number; width?: number }
  | { kind: 'rod'; colour: Colour; path: string; width: number }
  | { kind: 'fade'; path: string; round: boolean; tints: readonly Tint[] }
  | { kind: 'words'; colour: Colour; words: string; width: number; height: number }
  | Group;

/** A slight movement about the origin, made for a few seconds after input. */
export type Stir = 'flicker' | 'breathe' | 'sway';

/** Its strokes are scaled, then turned about the origin, then moved. */
export interface Group {
  kind: 'group';
  x: number;
  y: number;
  turn: number;
  scale: number;
  mirrored?: boolean;
  /** The share of its height that is left, for what is seen at a slant. */
  foreshortened?: number;
  /** What a player would call it. */
  name?: string;
  /** When the drawing changes, it is seen to move from where it was. */
  jointed?: boolean;
  stir?: Stir;
  strokes: Drawing;
}

export type Drawing = readonly Stroke[];

/** A shape that is shaded and outlined in ink. */
export const solid = (colour: Colour, ...paths: string[]): Stroke => ({ kind: 'solid', colour, path: paths.join('') });

/** Flat colour with no outline. */
export const wash = (colour: Colour, path: string, opacity = 1): Stroke => ({ kind: 'wash', colour, path, opacity });
export const shade = (path: string, opacity = 0.25): Stroke => wash('ink', path, opacity);

/** Without a width, it has the palette's line weight. */
export function line(path: string, colour: Colour = 'ink', opacity = 1, width?: number): Stroke {
  return { kind: 'line', colour, path, opacity, width };
}
export const crease = (path: string): Stroke => line(path, 'ink', 0.4);
export const gleam = (path: string): Stroke => line(path, 'white', 0.7);

/** A thick line with an outline: a limb, a rope, a bar. */
export const rod = (colour: Colour, width: number, path: string): Stroke => ({ kind: 'rod', colour, path, width });

/** Runs through the tints from top to bottom. */
export const fade = (path: string, ...tints: Tint[]): Stroke => ({ kind: 'fade', path, round: false, tints });

/** Runs through the tints from the middle outwards. */
export const bloom = (path: string, ...tints: Tint[]): Stroke => ({ kind: 'fade', path, round: true, tints });

export function glow(colour: Colour, x: number, y: number, radius: number, opacity = 0.6, height = radius): Stroke {
  return bloom(
    oval(x, y, radius, height),
    [colour, opacity],
    [colour, opacity * 0.42],
    [colour, opacity * 0.12],
    [colour, 0],
  );
}

/** A line of capitals that fills a box with its middle on (x, y). */
export function lettering(colour: Colour, words: string, x: number, y: number, width: number, height: number): Stroke {
  return at(x, y, [{ kind: 'words', colour, words, width, height }]);
}

export function at(x: number, y: number, strokes: Drawing, scale = 1, turn = 0): Group {
  return { kind: 'group', x, y, turn, scale, strokes };
}

export const flipped = (strokes: Drawing): Group => ({ ...at(0, 0, strokes), mirrored: true });

export const stirring = (stir: Stir, ...strokes: Stroke[]): Group => ({ ...at(0, 0, strokes), stir });

/** An object within a drawing, such as the kettle on a range. It can be clicked where something goes by its name. */
export const part = (name: string, ...strokes: Stroke[]): Group => ({ ...at(0, 0, strokes), name });

export function joint(x: number, y: number, turn: number, strokes: Drawing): Group {
  return { ...at(x, y, strokes, 1, turn), jointed: true };
}

/** The strokes and their mirror image about x = 0. */
export const both = (...strokes: Stroke[]): Drawing => [...strokes, flipped(strokes)];

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

export const repeat = (count: number, path: (index: number) => string): string => times(count, path).join('');

export type Point = readonly [x: number, y: number];

/** To one decimal place. Whole numbers are several times quicker to print than fractions. */
function decimal(value: number): string {
  const tenths = Math.round(Math.abs(value) * 10);
  return `${value < 0 ? '-' : ''}${Math.floor(tenths / 10)}.${tenths % 10}`;
}

const pair = (x: number, y: number): string => `${decimal(x)} ${decimal(y)}`;

export const through = (...points: Point[]): string => `M${points.map((point) => pair(...point)).join('L')}`;
export const polygon = (...points: Point[]): string => `${through(...points)}Z`;

export function box(x: number, y: number, width: number, height: number, round = 0): string {
  const [right, bottom] = [x + width, y + height];
  if (round === 0) return polygon([x, y], [right, y], [right, bottom], [x, bottom]);
  return (
    `M${pair(x + round, y)}L${pair(right - round, y)}Q${pair(right, y)} ${pair(right, y + round)}` +
    `L${pair(right, bottom - round)}Q${pair(right, bottom)} ${pair(right - round, bottom)}` +
    `L${pair(x + round, bottom)}Q${pair(x, bottom)} ${pair(x, bottom - round)}` +
    `L${pair(x, y + round)}Q${pair(x, y)} ${pair(x + round, y)}Z`
  );
}

/** Made of curves and not arcs, so that it can be warped. */
export function oval(x: number, y: number, rx: number, ry = rx): string {
  const [dx, dy] = [rx * 0.552, ry * 0.552];
  return (
    `M${pair(x - rx, y)}C${pair(x - rx, y - dy)} ${pair(x - dx, y - ry)} ${pair(x, y - ry)}` +
    `C${pair(x + dx, y - ry)} ${pair(x + rx, y - dy)} ${pair(x + rx, y)}` +
    `C${pair(x + rx, y + dy)} ${pair(x + dx, y + ry)} ${pair(x, y + ry)}` +
    `C${pair(x - dx, y + ry)} ${pair(x - rx, y + dy)} ${pair(x - rx, y)}Z`
  );
}

/** A gently pointed arch that stands on (x, y). */
export function arch(x: number, y: number, width: number, height: number): string {
  const [half, top] = [width / 2, y - height];
  const spring = top + half * 1.15;
  return (
    `M${pair(x - half, y)}L${pair(x - half, spring)}` +
    `C${pair(x - half, top + half * 0.5)} ${pair(x - half * 0.5, top + half * 0.14)} ${pair(x, top)}` +
    `C${pair(x + half * 0.5, top + half * 0.14)} ${pair(x + half, top + half * 0.5)} ${pair(x + half, spring)}` +
    `L${pair(x + half, y)}Z`
  );
}

export function star(x: number, y: number, radius: number, points = 4, waist = 0.3): string {
  const corner = (index: number): Point => {
    const [angle, reach] = [(index * Math.PI) / points, index % 2 ? radius * waist : radius];
    return [x + Math.sin(angle) * reach, y - Math.cos(angle) * reach];
  };
  return polygon(...times(points * 2, corner));
}

export function cog(x: number, y: number, radius: number, teeth: number): string {
  const corner = (index: number): Point => {
    const [angle, reach] = [(index * Math.PI) / (teeth * 2), index % 4 < 2 ? radius : radius * 0.78];
    return [x + Math.sin(angle) * reach, y - Math.cos(angle) * reach];
  };
  return polygon(...times(teeth * 4, corner));
}

/** An oval with a scalloped edge: a bush, a cloud, a puff of smoke. */
export function puff(x: number, y: number, rx: number, ry: number, lobes = 9): string {
  const rim = (step: number, reach: number): string => {
    const angle = (step * 2 * Math.PI) / lobes;
    return pair(x + Math.cos(angle) * rx * reach, y + Math.sin(angle) * ry * reach);
  };
  return `M${rim(0, 0.85)}${repeat(lobes, (i) => `C${rim(i + 0.1, 1.12)} ${rim(i + 0.9, 1.12)} ${rim(i + 1, 0.85)}`)}Z`;
}

/** Moves every point of a path that is written with absolute M, L, Q and C alone. */
function warpPath(path: string, move: (x: number, y: number) => Point): string {
  return path.replace(/(-?[\d.]+)[ ,]+(-?[\d.]+)/g, (_, x, y) => pair(...move(Number(x), Number(y))));
}

/** For perspective, which an SVG transform cannot give. Groups and words are left as they are. */
export function warp(drawing: Drawing, move: (x: number, y: number) => Point): Drawing {
  return drawing.map((stroke) => ('path' in stroke ? { ...stroke, path: warpPath(stroke.path, move) } : stroke));
}

/** The same drawing in other colours. Its glows and fades change only if `changeLight` is given. */
export function recolour(drawing: Drawing, change: (colour: Colour) => Colour, changeLight?: typeof change): Drawing {
  return drawing.map((stroke) => {
    if (stroke.kind === 'group') return { ...stroke, strokes: recolour(stroke.strokes, change, changeLight) };
    if (stroke.kind !== 'fade') return { ...stroke, colour: change(stroke.colour) };
    return { ...stroke, tints: stroke.tints.map(([colour, opacity]) => [changeLight?.(colour) ?? colour, opacity]) };
  });
}

/** Numbers from 0 up to 1 that depend only on the seed, so that a room looks the same on every visit. */
export function seededRandom(seed: string): () => number {
  let state = [...seed].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619), 2166136261);
  return () => {
    state = Math.imul(state ^ (state >>> 15), 2246822507) + 1013904223;
    return (state >>> 0) / 2 ** 32;
  };
}
