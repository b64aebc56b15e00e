// How a beat moves the whole picture.
import type { Attachment } from 'svelte/attachments';
import type { BeatView } from '../../../src-main/engine/adventure/view/momentView';
import type { Sprite } from './sprite';
import { motionOf } from './transitions';
import type { Viewport } from './viewport';

const CLOSEST = 1.7;
/** The share of the picture's height that the subject of a close-up may fill. */
const SUBJECT_HEIGHT = 0.88;

/** A CSS transform about the top left corner, which enlarges one noun and shows nothing beyond the picture's edges. */
export function closeUpOf(viewport: Viewport, sprites: readonly Sprite[], id: string): string | undefined {
  const box = sprites.find(({ noun, key }) => (noun?.id ?? key) === id)?.box;
  if (!box) return undefined;
  const zoom = Math.max(1, Math.min(CLOSEST, (viewport.height * SUBJECT_HEIGHT) / box.height));
  const shift = (middle: number): number => Math.max(1 - zoom, Math.min(0, 0.5 - middle * zoom)) * 100;
  const [x, y] = [(box.x + box.width / 2) / viewport.width, (box.y + box.height / 2 - viewport.top) / viewport.height];
  return `translate(${shift(x)}%, ${shift(y)}%) scale(${zoom})`;
}

export function jolt({ shake, flash }: BeatView): Attachment {
  return (picture) => {
    const [motion, canvas] = [motionOf(picture), picture.querySelector('svg')];
    if (motion === 0 || !canvas) return undefined;
    const offsets = [0, 1, -0.9, 0.7, -0.55, 0.4, -0.25, 0.1, 0].map((reach) => `${reach * 0.5}% ${reach * 2.5}%`);
    const animations = [
      ...(shake ? [canvas.animate({ translate: offsets }, 700 * motion)] : []),
      ...(flash ? [canvas.animate({ filter: ['brightness(3)', 'none'], easing: 'ease-out' }, 800 * motion)] : []),
    ];
    return () => animations.forEach((animation) => animation.cancel());
  };
}
