import { isShortcut, isTextField } from './keys';

const DIRECTIONS: Readonly<Record<string, { axis: 'x' | 'y'; sign: 1 | -1 } | undefined>> = {
  ArrowUp: { axis: 'y', sign: -1 },
  ArrowDown: { axis: 'y', sign: 1 },
  ArrowLeft: { axis: 'x', sign: -1 },
  ArrowRight: { axis: 'x', sign: 1 },
};

/** Where an element begins and ends along an axis. */
function spanOf(element: Element, axis: 'x' | 'y'): [number, number] {
  const box = element.getBoundingClientRect();
  return axis === 'x' ? [box.left, box.right] : [box.top, box.bottom];
}

/** Spatial navigation: an arrow moves the focus to the nearest control on that side, and otherwise scrolls as usual. */
export function moveFocusByArrow(event: KeyboardEvent, within: Element): void {
  const direction = DIRECTIONS[event.key];
  const from = event.target as HTMLElement;
  if (!direction || event.defaultPrevented || isShortcut(event)) return;
  if (isTextField(from) && (direction.axis === 'x' || from.matches('[type=number], [type=radio], textarea, select')))
    return;

  const controls = [...within.querySelectorAll<HTMLElement>('button:enabled, input:enabled')].filter(
    (control) => control.checkVisibility() && !control.matches('[type=radio]:not(:checked)'),
  );
  const next = controls.includes(from)
    ? nearest(from, controls, direction.axis, direction.sign)
    : controls.find((control) => !control.closest('[data-heading]'));
  if (!next) return;
  event.preventDefault();
  next.focus();
}

function nearest(from: Element, controls: HTMLElement[], axis: 'x' | 'y', sign: 1 | -1): HTMLElement | undefined {
  const across = axis === 'x' ? 'y' : 'x';
  const [[start, end], [low, high]] = [spanOf(from, axis), spanOf(from, across)];
  const costOf = (control: Element): number => {
    const [[itsStart, itsEnd], [itsLow, itsHigh]] = [spanOf(control, axis), spanOf(control, across)];
    const ahead = sign > 0 ? itsStart - end : start - itsEnd;
    const aside = Math.max(0, itsLow - high, low - itsHigh);
    // Left and Right keep to their row.
    if (ahead < -1 || (axis === 'x' && aside > 0)) return Infinity;
    return ahead + aside / 4 + Math.abs(itsLow - low) / 100;
  };
  return controls
    .map((control) => ({ control, cost: costOf(control) }))
    .filter(({ cost }) => cost < Infinity)
    .sort((one, other) => one.cost - other.cost)[0]?.control;
}
