import type { Attachment } from 'svelte/attachments';

const STEP = 0.04;

/** Makes an element's text smaller, down to a share of its usual size, until its parent has no need to scroll. */
export function shrinkToFit(smallestShare: number): Attachment<HTMLElement> {
  return (words) => {
    const box = words.parentElement!;
    const fit = (): void => {
      for (let share = 1; share >= smallestShare; share -= STEP) {
        words.style.fontSize = `${share}em`;
        if (box.scrollHeight <= box.clientHeight) break;
      }
    };
    // The box's own parent is watched, since the box may shrink with its words.
    const observer = new ResizeObserver(fit);
    observer.observe(box.parentElement!);
    return () => observer.disconnect();
  };
}
