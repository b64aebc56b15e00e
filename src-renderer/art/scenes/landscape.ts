// The country of CPeria: its sky, its hills, the castle and the tower.
import type { Colour, Drawing, Stroke } from '../drawing/shapes';
import {
  arch,
  at,
  box,
  crease,
  fade,
  glow,
  line,
  oval,
  polygon,
  repeat,
  seededRandom,
  shade,
  solid,
  star,
  wash,
} from '../drawing/shapes';

export function stars(width: number, height: number, count: number): Stroke {
  const random = seededRandom('stars');
  return wash(
    'white',
    repeat(count, () => star(random() * width, random() * height, 1.3 + random() ** 4 * 5)),
    0.75,
  );
}

export function moon(x: number, y: number, radius: number): Stroke {
  const craters = oval(-34, -28, 20) + oval(38, 30, 14) + oval(30, -48, 9) + oval(-22, 46, 11) + oval(62, -10, 7);
  return at(
    x,
    y,
    [
      glow('moon', 0, 0, 360, 0.55),
      fade(oval(0, 0, 100), ['white', 1], ['parchment', 1]),
      wash('plaster', craters, 0.3),
    ],
    radius / 100,
  );
}

export const cloud = (x: number, y: number, size: number, colour: Colour, opacity: number): Stroke =>
  at(
    x,
    y,
    [
      fade(
        'M-150 0Q-130-18-96-14Q-84-44-44-34Q-16-66 24-38Q62-50 80-20Q126-24 150 0Z',
        [colour, opacity],
        [colour, opacity * 0.3],
      ),
    ],
    size,
  );

/** A line of hills at about height `y`, filled to far below. */
export function ridge(width: number, y: number, rise: number, humps: number): string {
  const random = seededRandom(`ridge ${y}`);
  const step = width / humps;
  const curve = (i: number): string =>
    `S${(i + 0.55) * step} ${y + (i % 2 ? 0.4 : -1) * rise * (0.6 + random())} ${(i + 1) * step} ${y}`;
  return `M0 ${y + 700}V${y}${repeat(humps, curve)}V${y + 700}Z`;
}

export function pines(colour: Colour, from: number, to: number, y: number, size: number): Stroke {
  const random = seededRandom(`pines ${from} ${y}`);
  const pine = (i: number): string => {
    const [x, k] = [from + (i + random() * 0.6) * size * 0.34, (size / 100) * (0.6 + random() * 0.6)];
    const side = [
      [26, 0],
      [12, -32],
      [19, -32],
      [7, -62],
      [13, -62],
    ];
    const edge = [...side, [0, -100], ...side.toReversed().map(([dx, dy]) => [-dx, dy])];
    return polygon(...edge.map(([dx, dy]): [number, number] => [x + dx * k, y + dy * k]));
  };
  return wash(colour, repeat(Math.ceil((to - from) / (size * 0.34)), pine));
}

const lit = (x: number, y: number, size = 1, colour: Colour = 'glow'): Drawing => [
  glow(colour === 'glow' ? 'flame' : colour, x, y - 10 * size, 36 * size, 0.55),
  solid(colour, arch(x, y, 11 * size, 22 * size)),
];

function stonework(x: number, top: number, width: number, height: number): Stroke {
  const random = seededRandom(`${x} ${top}`);
  return shade(
    repeat(Math.round((width * height) / 700), () =>
      box(x + 3 + random() * (width - 20), top + 8 + random() * (height - 18), 13, 6, 2),
    ),
    0.2,
  );
}

function rampart(x: number, top: number, width: number, colour: Colour): Drawing {
  const teeth = Math.round(width / 22);
  const tooth = width / (teeth * 2 - 1);
  const crown = repeat(teeth - 1, () => `h${tooth}v10h${tooth}v-10`);
  return [solid(colour, `M${x} 0V${top}${crown}h${tooth}V0Z`), stonework(x, top + 10, width, -top - 10)];
}

function turret(x: number, height: number, width: number, roof: Colour): Drawing {
  const [half, peak] = [width / 2, -height - width * 1.5];
  return [
    solid('stone', box(x - half, -height, width, height)),
    stonework(x - half, -height, width, height),
    shade(box(x + half * 0.3, -height, half * 0.7, height), 0.28),
    solid('stone', box(x - half - 5, -height, width + 10, 15, 3)),
    line(`M${x} ${peak}v-24`),
    solid('red', `M${x} ${peak - 24}q12-3 26 5q-14 2-26 8Z`),
    solid(
      roof,
      `M${x - half - 11} ${-height}Q${x - half * 0.3} ${-height - width * 0.6} ${x} ${peak}Q${x + half * 0.3} ${-height - width * 0.6} ${x + half + 11} ${-height}Q${x} ${7 - height} ${x - half - 11} ${-height}Z`,
    ),
    ...lit(x - 3, 54 - height),
  ];
}

/** Stands on the origin, some 380 across and 360 high. */
export const CASTLE: Drawing = [
  ...turret(46, 246, 46, 'blue'),
  ...turret(-70, 196, 40, 'blue'),
  ...rampart(-66, -176, 150, 'stone-dark'),
  ...[-34, 8, 50].flatMap((x) => lit(x, -126)),
  ...rampart(-150, -88, 300, 'stone'),
  ...turret(-156, 132, 52, 'wine'),
  ...turret(156, 146, 52, 'wine'),
  ...rampart(-46, -112, 92, 'stone'),
  glow('flame', 0, -20, 110, 0.6),
  solid('stone-light', arch(0, 0, 58, 78)),
  solid('glow', arch(0, 0, 42, 68)),
  line('M-12-60V-40M0-67V-40M12-60V-40M-19-48H19'),
  ...[-92, 92].flatMap((x) => lit(x, -38, 0.8)),
];

const SHAFT = 'M-46 0Q-26-110-34-200Q-38-260-18-330H38Q22-260 28-200Q34-110 48 0Z';

/** The wizard's, which leans. It stands on the origin, some 500 high. */
export const TOWER: Drawing = [
  glow('magic', 12, -362, 190, 0.6),
  solid('stone-dark', 'M-30-170L-66-200V-246H-30Z'),
  solid('violet', 'M-80-244Q-60-264-58-300Q-60-326-84-322Q-52-340-46-300Q-40-262-22-244Z'),
  solid('stone-dark', SHAFT),
  stonework(-26, -290, 54, 280),
  crease('M-39-50Q0-50 37-92M-32-140Q0-140 29-184M-33-230Q0-230 28-272'),
  solid('stone', 'M-18-320L-34-342V-388H56V-342L38-320Z'),
  crease('M-34-342H56'),
  solid('stone', `M-41-382V-404${repeat(3, () => 'h16v10h13.3v-10')}h16V-382Z`),
  ...[-14, 11, 36].flatMap((x) => lit(x, -350, 1.05, 'magic')),
  ...lit(-50, -210, 0.8),
  ...lit(0, -252),
  ...lit(-4, -104),
  solid('coal', arch(0, 0, 26, 42)),
];
