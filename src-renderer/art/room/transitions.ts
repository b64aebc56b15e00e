import { cubicOut } from 'svelte/easing';
import type { TransitionConfig } from 'svelte/transition';

function transition(
  node: Element,
  milliseconds: number,
  css: (shown: number, gone: number) => string,
): TransitionConfig {
  const motion = Number.parseFloat(getComputedStyle(node).getPropertyValue('--motion'));
  return { duration: milliseconds * (Number.isNaN(motion) ? 1 : motion), easing: cubicOut, css };
}

/** Picked up, or put down. */
export const lift = (node: Element): TransitionConfig =>
  transition(node, 220, (shown, gone) => `opacity: ${shown}; translate: 0 ${gone * -34}px; pointer-events: none`);

export const dissolve = (node: Element): TransitionConfig => transition(node, 320, (shown) => `opacity: ${shown}`);

/** A door swings on its hinges, and anything else is drawn up. */
export function openBarrier(node: Element, { hinged }: { hinged: boolean }): TransitionConfig {
  return transition(node, 420, (shown) => {
    const shape = hinged ? `${shown} 1` : `1 ${shown}`;
    return `transform-box: fill-box; transform-origin: 0 0; scale: ${shape}; opacity: ${Math.min(1, shown * 3)}`;
  });
}
