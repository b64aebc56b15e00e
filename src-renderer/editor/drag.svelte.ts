/** A press that moves less than this is a click. */
const LEAST_PIXELS = 6;

/** Something that is being dragged by the pointer. Escape lets go of it. */
export class Drag<Subject> {
  current: { readonly subject: Subject; readonly x: number; readonly y: number } | undefined = $state.raw();

  constructor(private readonly ondrop: (subject: Subject, event: PointerEvent) => void) {}

  begin(press: PointerEvent, subject: Subject): void {
    if (press.button !== 0) return;
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const end = (): void => {
      this.current = undefined;
      listening.abort();
    };
    const onmove = ({ clientX: x, clientY: y }: PointerEvent): void => {
      if (this.current || Math.hypot(x - press.clientX, y - press.clientY) >= LEAST_PIXELS)
        this.current = { subject, x, y };
    };
    const onrelease = (event: PointerEvent): void => {
      if (this.current) {
        // The click that follows a drag is no click.
        addEventListener('click', (click) => click.stopPropagation(), {
          capture: true,
          once: true,
          signal: AbortSignal.timeout(0),
        });
        this.ondrop(subject, event);
      }
      end();
    };
    addEventListener('pointermove', onmove, options);
    addEventListener('pointerup', onrelease, options);
    addEventListener('pointercancel', end, options);
    addEventListener('keydown', ({ key }) => key === 'Escape' && end(), options);
  }
}
