import type { AdventureView } from '../../../src-main/engine/adventure/view/view';
import { partsOf } from '../drawing/parts';
import { at, type Drawing } from '../drawing/shapes';
import type { Sprite } from './sprite';

/** A part is no harder to hit than a square of this side. */
const SMALLEST = 16;

/** All that can be clicked, from the back to the front: the sprites, and each part of a drawing that has a noun. */
export function clickableIn(
  backdrop: Drawing,
  sprites: readonly Sprite[],
  { fixtures, commonDetails }: Pick<AdventureView, 'fixtures' | 'commonDetails'>,
): Sprite[] {
  const nouns = [...fixtures, ...commonDetails];
  const partsIn = (drawing: Drawing, whole?: Sprite): Sprite[] =>
    partsOf(drawing).flatMap(({ name, box }, index) => {
      const noun = nouns.find(({ names }) => names.includes(name));
      if (!noun || noun.id === whole?.noun?.id) return [];
      const [width, height] = [Math.max(SMALLEST, box.width), Math.max(SMALLEST, box.height)];
      const [x, y] = [box.x + (box.width - width) / 2, box.y + (box.height - height) / 2];
      const key = `${whole?.key ?? 'backdrop'} part ${index}`;
      return { key, layer: 'furniture', drawing: [], name, noun, x, y, scale: 1, box: { x, y, width, height } };
    });
  return [
    ...partsIn(backdrop),
    ...sprites.flatMap((sprite) => [
      ...((sprite.exit ?? sprite.noun) ? [sprite] : []),
      ...partsIn([at(sprite.x, sprite.y, [...sprite.drawing, ...(sprite.barrier ?? [])], sprite.scale)], sprite),
    ]),
  ];
}
