/**
 * Puts off slow work until the next frame has been painted, so that it never holds up a reply.
 * @returns a way to call it off
 */
export function afterPaint(work: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  // A frame is only handed over for painting when its callbacks end, so the one after it is waited for too.
  let frame = requestAnimationFrame(() => (frame = requestAnimationFrame(() => (timer = setTimeout(work)))));
  return () => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  };
}
