import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

const SHORTEST_PX = 24;
const TAP_SLOP_PX = 10;

/** Tells of each swipe that begins on an element, by the key for that direction. */
export function swipes(onswipe: (key: 'u' | 'd' | 'l' | 'r') => void): Attachment<HTMLElement> {
  return (element) => {
    let start: PointerEvent | undefined;
    const stops = [
      on(element, 'pointerdown', (event) => {
        const isSwipeable = event.pointerType === 'touch' && event.isPrimary;
        start = isSwipeable && !(event.target as Element).closest('.minimap') ? event : undefined;
      }),
      // Otherwise the browser takes a swipe for a fling, and the next tap only stops that fling.
      on(
        element,
        'touchmove',
        (event) => {
          const [{ clientX, clientY }] = event.touches;
          if (start && Math.hypot(clientX - start.clientX, clientY - start.clientY) > TAP_SLOP_PX)
            event.preventDefault();
        },
        { passive: false },
      ),
      on(element, 'pointerup', ({ clientX, clientY }) => {
        if (!start) return;
        const [right, down] = [clientX - start.clientX, clientY - start.clientY];
        if (Math.hypot(right, down) < SHORTEST_PX) return;
        onswipe(Math.abs(right) > Math.abs(down) ? (right > 0 ? 'r' : 'l') : down > 0 ? 'd' : 'u');
      }),
    ];
    return () => stops.forEach((stop) => stop());
  };
}
