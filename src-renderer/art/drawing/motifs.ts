// Small things that many drawings share. Each stands on (x, y).
import {
  at,
  box,
  glow,
  line,
  oval,
  puff,
  repeat,
  solid,
  star,
  stirring,
  wash,
  type Colour,
  type Drawing,
  type Point,
  type Stroke,
} from './shapes';

export function flame(x: number, y: number, size = 1, colour: Colour = 'flame'): Stroke {
  const strokes = [
    glow(colour, 0, -12, 62, 0.55),
    stirring(
      'flicker',
      wash(colour, 'M0 0C-13-1-13-13-7-20C-6-16-4-15-3-15C-5-23-1-29 3-34C3-25 12-21 11-10C11-4 6 0 0 0Z'),
      wash('glow', 'M0 0C-7-1-7-8-3-12C-1-14 1-17 1-20C4-15 7-11 6-6C6-2 3 0 0 0Z'),
      wash('white', oval(0, -4, 2.5, 4)),
    ),
  ];
  return at(x, y, strokes, size);
}

export function candle(x: number, y: number, height = 18, colour: Colour = 'flame'): Stroke {
  const fire = [
    glow(colour === 'flame' ? 'glow' : colour, 0, -height - 7, 34, 0.6),
    at(0, -height - 1, [
      stirring('flicker', wash(colour, 'M0 0c-7-2-4-9 0-15c4 6 7 13 0 15Z'), wash('white', oval(0, -4, 1.8, 3.2))),
    ]),
  ];
  return at(x, y, [solid('parchment', box(-3.5, -height, 7, height, 1.5)), ...fire]);
}

export function skull(x: number, y: number, size = 1, turn = 0): Stroke {
  const strokes = [
    solid('parchment', 'M-7 0V-6C-17-10-15-27 0-27S17-10 7-6V0Z'),
    wash('ink', `${oval(-5.5, -14, 3.6, 4)}${oval(5.5, -14, 3.6, 4)}M0-11l2 4h-4Z`),
    line('M-2.5 0v-3M2.5 0v-3', 'ink', 0.7),
  ];
  return at(x, y, strokes, size, turn);
}

export function flask(x: number, y: number, colour: Colour, size = 1): Stroke {
  const strokes = [
    solid('wood-light', box(-2.5, -28, 5, 6)),
    solid(colour, 'M-3-23V-17C-13-13-11 0-4 0H4C11 0 13-13 3-17V-23Z'),
    wash('white', oval(-4, -9, 1.5, 3), 0.8),
  ];
  return at(x, y, strokes, size);
}

export function sparkles(colour: Colour, ...placements: [x: number, y: number, radius: number][]): Stroke {
  return wash(colour, placements.map(([x, y, radius]) => star(x, y, radius)).join(''));
}

export const bats = (...placements: [x: number, y: number, size: number][]): Drawing =>
  placements.map(([x, y, size], i) =>
    at(
      x,
      y,
      [
        wash(
          'ink',
          'M0-2l2-4l1 4Q10-12 22-8Q17-4 18 1Q11-2 9 4Q4 1 0 8Q-4 1-9 4Q-11-2-18 1Q-17-4-22-8Q-10-12-3-2l1-4Z',
        ),
      ],
      size,
      i % 2 ? 14 : -12,
    ),
  );

export const steam = (x: number, y: number, colour: Colour = 'white'): Drawing => [
  wash(colour, puff(x, y, 14, 9, 7) + puff(x + 12, y - 18, 10, 7, 6) + puff(x + 2, y - 32, 6, 4, 5), 0.55),
];

const LINK = 6;

export function chain(...points: Point[]): Stroke {
  const links = points.slice(1).map(([toX, toY], index) => {
    const [x, y] = points[index];
    const count = Math.ceil(Math.hypot(toX - x, toY - y) / LINK);
    return repeat(count + 1, (i) => oval(x + ((toX - x) * i) / count, y + ((toY - y) * i) / count, LINK * 0.55));
  });
  return at(0, 0, [line(links.join(''), 'ink', 1, 3.4), line(links.join(''), 'steel', 0.9, 1.3)]);
}
