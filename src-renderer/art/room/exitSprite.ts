// Where an exit goes in the picture: in the far wall, a side wall, the floor, or the near edge.
import type { ExitView } from '../../../src-main/engine/adventure/view/view';
import { warp, type Point } from '../drawing/shapes';
import { drawPosedExit } from './exitPoses';
import { DOORWAY, THRESHOLD, type ExitArt, type ExitStyle } from './exits';
import { standing, type Placement } from './placement';
import { xOf } from './spots';
import type { Sprite } from './sprite';
import { BOTTOM, EDGE, FLOOR, type Viewport } from './viewport';

export const FAR_EXITS: Partial<Record<ExitView['direction'], number>> = {
  northwest: 0.1,
  in: 0.3,
  north: 0.5,
  up: 0.7,
  northeast: 0.9,
};
const NEAR_EXITS: Partial<Record<ExitView['direction'], number>> = {
  southwest: 0.09,
  down: 0.29,
  south: 0.5,
  out: 0.71,
  southeast: 0.91,
};

const SIGNPOST = { width: 108, height: 110 };
const LADDER = { width: 80, height: 196 };

/** @param alone whether it has the far wall to itself */
export function exitSprite(viewport: Viewport, style: ExitStyle, exit: ExitView, alone: boolean): Sprite {
  const [far, near] = [FAR_EXITS[exit.direction], NEAR_EXITS[exit.direction]];
  const staged = exit.spot?.x === undefined ? undefined : xOf(viewport, exit.spot.x);
  const sprite = ({ way, barrier }: ExitArt, placement: Placement): Sprite => ({
    key: `exit ${exit.direction}`,
    layer: 'furniture',
    exit,
    drawing: way,
    look: exit.spot?.pose && `${exit.spot.pose} ${exit.open}`,
    barrier: (exit.door?.open ?? exit.open) ? undefined : barrier,
    ...placement,
  });
  if (near !== undefined) {
    const down = exit.direction === 'down';
    const art = drawPosedExit(exit, style, down ? 'floor' : 'near');
    return sprite(
      art,
      standing(staged ?? viewport.width * near, down ? BOTTOM - 8 : BOTTOM, art.size ?? THRESHOLD, 1.15),
    );
  }
  if (far === undefined && style.side) {
    const x = exit.direction === 'west' ? 84 : viewport.width - 84;
    return sprite(style.side(exit), standing(x, FLOOR + 52, exit.kind === 'path' ? SIGNPOST : DOORWAY, 1));
  }
  const art = drawPosedExit(exit, style, far === undefined ? 'side' : 'wall');
  const size = art.size ?? (exit.kind === 'ladder' ? LADDER : DOORWAY);
  if (far !== undefined) {
    const x = staged ?? viewport.along(alone && exit.direction === 'up' ? 0.5 : far);
    return sprite(art, standing(x, FLOOR + 1 - (art.raised ?? 0), size, 1));
  }

  const corner = exit.direction === 'west' ? viewport.left : viewport.right;
  const slant = Math.min(0.9, 0.78 * (viewport.left / DOORWAY.width)) / (viewport.middle - viewport.left);
  const onSide = (x: number, y: number): Point => viewport.nearer(corner, FLOOR + y * 0.94, (1 + EDGE) / 2 + x * slant);
  const [[x1, y], [x2, bottom]] = [onSide(-size.width / 2, -size.height), onSide(size.width / 2, 0)];
  const box = { x: Math.min(x1, x2), y: y - 10, width: Math.abs(x2 - x1), height: bottom - y };
  const warped = { way: warp(art.way, onSide), barrier: warp(art.barrier, onSide) };
  return { ...sprite(warped, { x: 0, y: 0, scale: 1, box }), depth: FLOOR + 1 };
}
