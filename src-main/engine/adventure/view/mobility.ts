import { Detail, type Noun } from '../model/noun';
import { Thing } from '../model/thing';
import type { Rulebook } from '../rules/rulebook';

const MOVED = new WeakMap<Rulebook, ReadonlySet<Noun>>();

function movedBy(rulebook: Rulebook): ReadonlySet<Noun> {
  const moved =
    MOVED.get(rulebook) ??
    new Set(
      rulebook.rules
        .flatMap(({ consequence, otherwise }) => [...consequence.effects, ...(otherwise?.effects ?? [])])
        .flatMap((effect) => (effect.kind === 'moveEntity' ? effect.entity : [])),
    );
  MOVED.set(rulebook, moved);
  return moved;
}

/** Whether scenery can come and go: it has a `when`, it is a vehicle, or some rule moves it. */
export function isMobile(noun: Noun, rulebook: Rulebook): boolean {
  if (noun instanceof Detail) return noun.when !== undefined;
  return noun instanceof Thing && (movedBy(rulebook).has(noun) || noun.properties.aboard !== undefined);
}
