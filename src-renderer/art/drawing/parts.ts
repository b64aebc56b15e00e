// Finds the named objects within a drawing, and the box of each.
import type { Drawing, Group, Point } from './shapes';

export interface Part {
  readonly name: string;
  readonly box: { readonly x: number; readonly y: number; readonly width: number; readonly height: number };
}

/** How many numbers each of SVG's path commands takes. */
const ARITY: Record<string, number> = { m: 2, l: 2, t: 2, h: 1, v: 1, q: 4, s: 4, c: 6, a: 7 };

/** The ends and control points of a path, which enclose it. */
function pointsOfPath(path: string): Point[] {
  const points: Point[] = [];
  let [pen, start]: Point[] = [
    [0, 0],
    [0, 0],
  ];
  for (const [, letter, digits] of path.matchAll(/([a-df-z])([^a-df-z]*)/gi)) {
    const command = letter.toLowerCase();
    const numbers = digits.match(/-?\d*\.?\d+(e-?\d+)?/g)?.map(Number) ?? [];
    if (command === 'z') pen = start;
    for (let first = 0; first < numbers.length; first += ARITY[command]) {
      const [x, y] = letter === command ? pen : [0, 0];
      const given = numbers.slice(first + (command === 'a' ? 5 : 0), first + ARITY[command]);
      if (command === 'h') points.push([x + given[0], pen[1]]);
      else if (command === 'v') points.push([pen[0], y + given[0]]);
      else for (let at = 0; at < given.length; at += 2) points.push([x + given[at], y + given[at + 1]]);
      pen = points[points.length - 1];
      if (command === 'm' && first === 0) start = pen;
    }
  }
  return points;
}

function moved(points: readonly Point[], { x, y, turn, scale, mirrored, foreshortened = 1 }: Group): Point[] {
  const [cos, sin] = [Math.cos((turn * Math.PI) / 180), Math.sin((turn * Math.PI) / 180)];
  return points.map((point) => {
    const [across, down] = [point[0] * (mirrored ? -scale : scale), point[1] * scale * foreshortened];
    return [x + across * cos - down * sin, y + across * sin + down * cos];
  });
}

/** A glow has no edge, and is left out. */
function pointsOf(drawing: Drawing): Point[] {
  return drawing.flatMap((stroke) => {
    if (stroke.kind === 'group') return moved(pointsOf(stroke.strokes), stroke);
    if (stroke.kind === 'words' || (stroke.kind === 'fade' && stroke.tints.at(-1)?.[1] === 0)) return [];
    return pointsOfPath(stroke.path);
  });
}

function outlinesIn(drawing: Drawing): { name: string; points: Point[] }[] {
  return drawing.flatMap((stroke) => {
    if (stroke.kind !== 'group') return [];
    const own = stroke.name ? [{ name: stroke.name, points: pointsOf(stroke.strokes) }] : [];
    return [...own, ...outlinesIn(stroke.strokes)].map(({ name, points }) => ({ name, points: moved(points, stroke) }));
  });
}

/** From the back to the front. */
export function partsOf(drawing: Drawing): Part[] {
  return outlinesIn(drawing).map(({ name, points }) => {
    const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    return { name, box: { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y } };
  });
}
