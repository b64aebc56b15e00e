import type { Mark } from '../../src-main/engine/core/planner';

export function marksExit(mark: Mark | undefined, direction: string): boolean {
  return mark?.kind === 'exit' && mark.direction === direction;
}

export function marksNoun(mark: Mark | undefined, id: string): boolean {
  return mark?.kind === 'things' && mark.ids.includes(id);
}
