// Settings whose walls are not three sides of a box.
import {
  box,
  crease,
  fade,
  glow,
  line,
  oval,
  part,
  polygon,
  repeat,
  solid,
  star,
  wash,
  type Drawing,
} from '../drawing/shapes';
import { moon, TOWER } from '../scenes/landscape';
import type { SettingArt, Trim } from './settingArt';
import { isNight, skyAndHills } from './skies';
import { battlements, flagstones, soil } from './surfaces';
import { BOTTOM, FLOOR } from './viewport';

export const DISTANT_TOWER: Drawing = [
  part('tower', ...TOWER),
  part('speck', glow('glow', 11, -412, 44, 1), wash('glow', star(11, -412, 13))),
];

const WALL_TOP = 116;

const road: Trim = ({ middle }) => {
  const path = polygon([middle - 50, FLOOR], [middle + 50, FLOOR], [middle + 130, BOTTOM], [middle - 130, BOTTOM]);
  const ruts = `M${middle - 22} ${FLOOR + 4}L${middle - 64} ${BOTTOM}M${middle + 22} ${FLOOR + 4}L${middle + 64} ${BOTTOM}`;
  return [part('road', wash('sand', path)), line(ruts, 'earth', 0.5, 5)];
};

const outerWall: Trim = ({ width }, random) => [
  fade(box(0, FLOOR, width, 46), ['ink', 0.4], ['ink', 0]),
  part('wall', ...battlements('stone-dark')(width, WALL_TOP, random)),
];

const COURSES = 11;

/** Each course bows away from the horizon towards the edges, where the wall is nearer. */
const roundWall: Trim = ({ width, middle, top }, random) => {
  const heightAt = (x: number, course: number): number => {
    const y = FLOOR - course * 26;
    return Math.round(y + (y - 110) * 0.34 * ((x - middle) / middle) ** 2);
  };
  const course = (index: number): string =>
    `0 ${heightAt(0, index)}Q${middle} ${2 * heightAt(middle, index) - heightAt(0, index)} ${width} ${heightAt(0, index)}`;
  const wall = `M${course(0)}V${top}H0Z`;
  const joints = repeat(COURSES, (row) =>
    repeat(22, (i) => {
      const x = Math.round(middle - middle * Math.cos(((i + (row % 2) / 2 + 0.25) * Math.PI) / 22));
      return `M${x} ${heightAt(x, row)}V${heightAt(x, row + 1)}`;
    }),
  );
  const damp = repeat(14, () => oval(random() * width, 30 + random() * 60, 5 + random() * 9, 50 + random() * 60));
  return [
    line(`M${course(0)}`, 'ink', 0.25, 26),
    solid('stone', wall),
    wash('moss', damp, 0.22),
    crease(repeat(COURSES, (i) => `M${course(i + 1)}`) + joints),
    glow('ink', 0, 150, width * 0.3, 0.7, 400),
    glow('ink', width, 150, width * 0.3, 0.7, 400),
    ...[0.1, 0.24, 0.7, 0.84].map((share, i) =>
      part(
        'stalactites',
        solid(
          'stone-light',
          `M${share * width - 9} ${top - 4}V0l9 ${30 + (i % 2) * 18}L${share * width + 9} 0V${top - 4}Z`,
        ),
        wash('water', oval(share * width, 60 + (i % 2) * 26, 2.4, 4)),
      ),
    ),
  ];
};

export const TOWER_SETTINGS = {
  approach: {
    flooring: soil('moss', 'lime'),
    skyline: WALL_TOP,
    sky: (viewport, random, light) => [
      ...skyAndHills(viewport, random, light),
      ...(isNight(light) ? [part('moon', moon(viewport.along(0.02), 46, 22))] : []),
    ],
    beyond: DISTANT_TOWER,
    trims: [road, outerWall],
  },
  rotunda: { flooring: flagstones('stone-dark'), trims: [roundWall] },
} satisfies Record<string, SettingArt>;
