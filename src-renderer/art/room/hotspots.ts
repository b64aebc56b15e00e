// Puts exits and things where their author has marked them in a room's own picture.
import type { Hotspot } from '../../../src-main/engine/adventure/model/staging';
import type { ExitView, NounView } from '../../../src-main/engine/adventure/view/view';
import type { Drawing } from '../drawing/shapes';
import { drawFigure } from '../figures';
import { contentsOf, drawItem, ITEM, ledgeOfItem } from './contents';
import { markerOf } from './exitMarker';
import { layOut } from './layout';
import { standing, type Size } from './placement';
import type { RoomContents } from './roomLayout';
import type { Sprite } from './sprite';
import type { Rect, Viewport } from './viewport';

/** Where a picture is shown if none of it may be cropped. */
export function frameOf(viewport: Viewport, aspect: number): Rect {
  const width = Math.min(viewport.width, viewport.height * aspect);
  const height = width / aspect;
  return { x: (viewport.width - width) / 2, y: viewport.top + (viewport.height - height) / 2, width, height };
}

const hotspotOf = (exit: ExitView): Hotspot | undefined => exit.hotspot ?? exit.door?.hotspot;

/**
 * Exits and fixed things are taken to be painted in their hotspots already. What can leave is drawn to fit its own.
 * Whatever has no hotspot is laid out as usual, with a sign in place of each door.
 */
export function layOutOverPicture(
  viewport: Viewport,
  frame: Rect,
  contents: RoomContents,
  places: ReadonlyMap<string, number>,
): Sprite[] {
  const boxOf = ({ x, y, width, height }: Hotspot): Rect => ({
    x: frame.x + (frame.width * x) / 100,
    y: frame.y + (frame.height * y) / 100,
    width: (frame.width * width) / 100,
    height: (frame.height * height) / 100,
  });
  const painted = (key: string, hotspot: Hotspot): Sprite => {
    const box = boxOf(hotspot);
    return {
      key,
      layer: 'furniture',
      drawing: [],
      outlined: true,
      ...standing(box.x + box.width / 2, box.y + box.height, box, 1),
    };
  };
  const fitted = (
    noun: NounView,
    hotspot: Hotspot,
    layer: Sprite['layer'],
    art: Size & { drawing: Drawing },
  ): Sprite => {
    const { x, y, width, height } = boxOf(hotspot);
    const placement = standing(x + width / 2, y + height, art, Math.min(width / art.width, height / art.height));
    return { key: `noun ${noun.id}`, layer, noun, drawing: art.drawing, ...placement };
  };

  const exits = contents.exits.flatMap((exit) => {
    const hotspot = hotspotOf(exit);
    if (!hotspot) return [];
    const sprite = { ...painted(`exit ${exit.direction}`, hotspot), exit };
    return exit.open || (exit.door && !exit.door.locked) ? sprite : markerOf(sprite, exit);
  });
  const fixtures = contents.fixtures.flatMap((noun) => {
    if (!noun.hotspot) return [];
    const sprite = { ...painted(`noun ${noun.id}`, noun.hotspot), noun };
    const ledge = { y: -sprite.box.height / 2, width: sprite.box.width, hold: 'stand' } as const;
    return [[sprite, ...contentsOf(sprite, noun, ledge, places)]];
  });
  const characters = contents.characters.flatMap((noun) =>
    noun.hotspot ? fitted(noun, noun.hotspot, 'character', drawFigure(noun.figure, noun.beaten, noun.spot?.pose)) : [],
  );
  const items = contents.items.flatMap((noun) => {
    if (!noun.hotspot) return [];
    const sprite = fitted(noun, noun.hotspot, 'item', { width: ITEM, height: ITEM, drawing: drawItem(noun) });
    return [sprite, ...contentsOf(sprite, noun, ledgeOfItem(noun), places)];
  });

  const unmarked = <Noun extends NounView>(nouns: readonly Noun[]): Noun[] => nouns.filter(({ hotspot }) => !hotspot);
  const rest = {
    ...contents,
    exits: contents.exits.filter((exit) => !hotspotOf(exit)),
    fixtures: unmarked(contents.fixtures),
    characters: unmarked(contents.characters),
    items: unmarked(contents.items),
  };
  // The smaller lies over the larger, so that a keyhole within a door can be clicked.
  const areaOf = ([{ box }]: Sprite[]): number => box.width * box.height;
  return [
    ...[...exits.map((exit) => [exit]), ...fixtures].sort((a, b) => areaOf(b) - areaOf(a)).flat(),
    ...layOut(viewport, rest, places)
      .filter(({ name }) => !name)
      .map((sprite) => (sprite.exit ? markerOf(sprite, sprite.exit) : sprite)),
    ...characters,
    ...items,
  ];
}
