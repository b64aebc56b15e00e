// Parts that the exits of several styles share. They can be warped, as exits.ts describes.
import type { ExitView } from '../../../src-main/engine/adventure/view/view';
import { BEARINGS, degreesOf } from '../bearings';
import { at, box, fade, glow, repeat, rod, shade, solid, through, times, wash } from '../drawing/shapes';
import type { Colour, Drawing, Stroke } from '../drawing/shapes';

/** Whether it is held shut by more than a latch. */
export const isLocked = ({ door }: ExitView): boolean => !door || door.locked === true;

export const metalLadder = (top: number, bottom: number, colour: Colour): Drawing => [
  rod(
    'steel',
    3,
    repeat(Math.floor((bottom - top) / 20), (i) => through([-17, top + 10 + i * 20], [17, top + 10 + i * 20])),
  ),
  rod(colour, 4, `M-18 ${top}L-18 ${bottom}M18 ${top}L18 ${bottom}`),
];

/** Seen through a doorway 76 wide. */
export const staircase = (tread: Colour, nosing: Colour): Drawing =>
  times(7, (i) => {
    const [half, y] = [26 + i * 2, -91 + i * 13];
    const step = box(-half, y, half * 2, 13);
    return [solid(tread, step), wash(nosing, box(1 - half, y + 1, half * 2 - 2, 3), 0.8), shade(step, 0.42 - i * 0.07)];
  }).flat();

/** On an exit behind the viewer, where south is straight down. */
export function exitArrow({ direction }: ExitView, x = 0, y = -15): Stroke {
  const bearing = BEARINGS[direction];
  return at(x, y, [solid('glow', 'M-15-10L0-2L15-10V0L0 9L-15 0Z')], 1, bearing ? degreesOf(bearing) - 180 : 0);
}

/** The step of an exit behind the viewer, with its arrow. */
export const doorstep = (colour: Colour, exit: ExitView): Drawing => [
  glow(exit.leadsOutside ? 'white' : 'glow', 0, 0, 100, 0.5, 64),
  solid(colour, 'M-38-32H38L46 4H-46Z'),
  fade('M-38-31H38L46 4H-46Z', ['ink', 0], ['ink', 0.55]),
  exitArrow(exit),
];

export const FLOOR_OPENING = 'M-42 -42L42 -42L52 -6L-52 -6Z';
export const FLOOR_FRAME = 'M-49 -48L49 -48L62 0L-62 0Z';

export const stepsDown = (colour: Colour): Drawing =>
  times(4, (i) =>
    wash(colour, `M${-41 + i * 20} ${-40 + i * 7}h18L${-26 + i * 21} -7H${-49 + i * 22}Z`, 0.85 - i * 0.19),
  );
