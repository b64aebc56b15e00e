import { cubicOut } from 'svelte/easing';
import type { Attachment } from 'svelte/attachments';
import type { TransitionConfig } from 'svelte/transition';

/** 1, or 0 for reduced motion. */
export function motionOf(node: Element): number {
  const motion = Number.parseFloat(getComputedStyle(node).getPropertyValue('--motion'));
  return Number.isNaN(motion) ? 1 : motion;
}

function transition(
  node: Element,
  milliseconds: number,
  css: (shown: number, gone: number) => string,
): TransitionConfig {
  return { duration: milliseconds * motionOf(node), easing: cubicOut, css };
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

/** The sky changes slowly, over the one before, which stays until it is covered. */
export const brighten = (node: Element): TransitionConfig => transition(node, 1800, (shown) => `opacity: ${shown}`);
export const linger = (node: Element): TransitionConfig => transition(node, 1800, () => '');

/** For each of a sprite's drawings in turn: moves its joints from where they were in the drawing before. */
export function moveJoints(): Attachment {
  let before: (string | undefined)[] = [];
  return (drawing) => {
    before = [...drawing.querySelectorAll<SVGElement>('[data-joint]')].map((joint, index) => {
      const [from, to] = [before[index], joint.dataset.joint];
      if (from && to && from !== to)
        joint.animate({ transform: [from, to] }, { duration: 650 * motionOf(joint), easing: 'ease-in' });
      return to;
    });
  };
}
