export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

const SMALLEST = { width: 900, height: 500 };
const USUAL = { width: 1280, height: 800 };

function isArea(value: Record<string, unknown>): value is Record<string, unknown> & Area {
  return [value.x, value.y, value.width, value.height].every(Number.isSafeInteger);
}

function overlap(a: Area, b: Area): number {
  const span = (start: 'x' | 'y', size: 'width' | 'height'): number =>
    Math.max(0, Math.min(a[start] + a[size], b[start] + b[size]) - Math.max(a[start], b[start]));
  return span('x', 'width') * span('y', 'height');
}

/** How small the window may be made. It is never more than a screen can show, or the command line would be off it. */
export function smallestSize(screens: readonly Area[]): { minWidth: number; minHeight: number } {
  return {
    minWidth: Math.min(SMALLEST.width, ...screens.map(({ width }) => width)),
    minHeight: Math.min(SMALLEST.height, ...screens.map(({ height }) => height)),
  };
}

/** Where the window opens: where it was left, moved wholly onto a screen, or centred on the first if its screen is gone. */
export function placeWindow(stored: Record<string, unknown>, screens: readonly Area[]): Area {
  const left = isArea(stored) ? stored : undefined;
  const home =
    left && screens.filter((area) => overlap(area, left) > 0).sort((a, b) => overlap(b, left) - overlap(a, left))[0];
  const screen = home ?? screens[0];
  const fit = (start: 'x' | 'y', size: 'width' | 'height'): [number, number] => {
    const length = Math.min(Math.max(SMALLEST[size], (left ?? USUAL)[size]), screen[size]);
    const wanted = left && home ? left[start] : screen[start] + Math.round((screen[size] - length) / 2);
    return [Math.max(screen[start], Math.min(wanted, screen[start] + screen[size] - length)), length];
  };
  const [[x, width], [y, height]] = [fit('x', 'width'), fit('y', 'height')];
  return { x, y, width, height };
}
