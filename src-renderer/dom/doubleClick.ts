let firstTarget: Element | undefined;
let isStray = false;

const controlAt = ({ target }: MouseEvent): Element =>
  (target as Element).closest('button, [data-tile]') ?? (target as Element);

/** Whether the last press was the second half of a double click, and found something else under it than the first. */
export const isStrayClick = (): boolean => isStray;

/** Keeps the second half of a double click off whatever the first half has put under the pointer. */
export function guardDoubleClicks(): void {
  const swallow = (event: MouseEvent): void => {
    if (!isStray || event.detail <= 1) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const onmousedown = (event: MouseEvent): void => {
    if (event.detail <= 1) firstTarget = controlAt(event);
    isStray = controlAt(event) !== firstTarget;
    swallow(event);
  };
  addEventListener('mousedown', onmousedown, true);
  addEventListener('click', swallow, true);
  addEventListener('keydown', () => (isStray = false), true);
}
