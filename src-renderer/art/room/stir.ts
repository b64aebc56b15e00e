import type { Stir } from '../drawing/shapes';

/** Few frames, for a short while: each one repaints part of the room, and an idle window should cost nothing. */
const FRAME_MS = 140;
const FRAMES = 30;

/** Each is given the seconds since it began, offset so that no two things keep time, and a strength that dies away. */
const POSES: Record<Stir, (time: number, strength: number) => string> = {
  flicker: (time, strength) =>
    `skewX(${Math.sin(time * 11) * 7 * strength}deg) scaleY(${1 + Math.sin(time * 17) * 0.1 * strength})`,
  breathe: (time, strength) => `scaleY(${1 + Math.sin(time * 2.6) * 0.012 * strength})`,
  sway: (time, strength) => `skewX(${Math.sin(time * 1.9) * 3.5 * strength}deg)`,
};

/** Moves the flames, leaves and people in a picture a little, and lets them come to rest. Gives a way to stop it. */
export function stir(picture: Element): () => void {
  let frame = 0;
  const timer = setInterval(() => {
    const isStill = document.documentElement.style.getPropertyValue('--motion') === '0';
    const strength = isStill ? 0 : Math.min(1, (FRAMES - ++frame) / 8);
    picture.querySelectorAll<SVGElement>('[data-stir]').forEach((element, index) => {
      const pose = POSES[element.dataset.stir as Stir];
      element.style.transform = strength > 0 ? pose(performance.now() / 1000 + index * 1.7, strength) : '';
    });
    if (strength === 0) clearInterval(timer);
  }, FRAME_MS);
  return () => clearInterval(timer);
}
