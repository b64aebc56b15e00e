import { at, box, type Drawing, fade, glow, line, oval, puff, shade, wash } from '../drawing/shapes';
import { PROP_ART } from '../props';
import { ringedPlanet } from '../props/spaceMotifs';
import { ridge, stars } from './landscape';

const SKY = box(0, 0, 800, 800);

export const liftOff: Drawing = [
  fade(SKY, ['ink', 1], ['night', 1], ['violet', 1], ['rose', 1]),
  stars(800, 520, 130),
  ringedPlanet(190, 300, 2.3),
  wash('wine', ridge(800, 600, 50, 6) + box(0, 600, 800, 200)),
  fade(box(0, 610, 800, 190), ['copper', 1], ['earth', 1]),
  shade(oval(640, 670, 70, 13) + oval(130, 700, 54, 10), 0.2),
  wash('white', puff(380, 612, 130, 36, 12) + puff(396, 570, 60, 36) + puff(412, 530, 30, 26), 0.8),
  at(
    452,
    420,
    [
      glow('flame', 0, 30, 130, 0.8),
      wash('flame', 'M-22-20Q-34 40 0 130Q34 40 22-20Z'),
      wash('glow', 'M-12-20Q-18 20 0 76Q18 20 12-20Z'),
      ...PROP_ART.rocket.draw(false, 0, false),
    ],
    1,
    18,
  ),
];

export const adrift: Drawing = [
  fade(SKY, ['ink', 1], ['night', 1], ['ink', 1]),
  stars(800, 800, 220),
  glow('violet', 560, 330, 320, 0.35),
  ringedPlanet(640, 280, 0.7),
  line('M600 300Q500 330 440 380', 'white', 0.25, 3),
  at(330, 510, PROP_ART['escape-pod'].draw(false, 0, false), 1.4, 24),
];
