import type { PlannedGame } from '../search/plannedGame';
import { keyOf } from '../search/stateNode';
import type { PreviewStep } from './preview';

/** More steps than this are too many to take in. */
const MOST_STEPS = 6;

/** One line for the walking and waiting that some steps begin with: GO TO as far as the player knows the way, and then the rest. */
export function journeyAlong(game: PlannedGame, steps: readonly PreviewStep[]): string | undefined {
  const end = steps.findIndex(({ isWalk, isWait }) => !isWalk && !isWait);
  const walk = end < 0 ? steps : steps.slice(0, end);
  if (walk.length === 0) return undefined;
  const { world } = game;
  const from = walk[0].before;
  const keys = walk.map(({ after }) => keyOf(world, after));
  const onFrom = (at: number): string[] => walk.slice(at, at + MOST_STEPS).map(({ line }) => line);

  for (const [at, { after, isWait }] of [...walk.entries()].reverse()) {
    if (isWait || !from.visited.has(after.room) || from.unlit.has(after.room) || after.room === from.room) continue;
    const line = `go to ${world.room(after.room).names.phrase}`;
    const reading = game.parser().parse(line, from);
    // GO TO finds its own route and stops when anything happens, so it serves only where it keeps to the plan.
    const stop = reading.kind === 'command' ? keys.indexOf(keyOf(world, game.apply(from, reading.command).state)) : -1;
    if (stop >= 0) return [line, ...(stop === at ? onFrom(at + 1) : [])].join(' then ');
  }
  return onFrom(0).join(' then ');
}
