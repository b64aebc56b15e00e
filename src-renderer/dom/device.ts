import { MediaQuery } from 'svelte/reactivity';

const upright = new MediaQuery('(width < 560px), (width < 820px) and (orientation: portrait)');
const sideways = new MediaQuery('height < 440px');
const coarsePointer = new MediaQuery('pointer: coarse');
let lastPointer: string | undefined;

/** How a phone-sized screen is held. The desktop's window is never made this small. */
export const phoneLayout = (): 'upright' | 'sideways' | undefined =>
  upright.current ? 'upright' : sideways.current ? 'sideways' : undefined;

export const isTouchScreen = (): boolean => coarsePointer.current;

/** Whether the player is using a finger, in which case focusing a text field would raise the on-screen keyboard. */
export const isTouching = (): boolean => (lastPointer ? lastPointer === 'touch' : coarsePointer.current);

export function watchDevice(): void {
  addEventListener('pointerdown', ({ pointerType }) => (lastPointer = pointerType), true);

  // The on-screen keyboard covers the page without resizing it, so the page is fitted to what is left in sight.
  visualViewport?.addEventListener('resize', () => {
    const covered = innerHeight - visualViewport!.height * visualViewport!.scale;
    document.documentElement.style.setProperty('--keyboard', `${Math.max(0, Math.round(covered))}px`);
    if (covered > 1) scrollTo(0, 0);
  });
}
