import { append } from '../../../core/lists';
import type { Fact, Operator } from './fact';
import type { RelaxedPlanningGraph } from './planningGraph';

const roomsOf = (facts: readonly Fact[]): string[] =>
  facts.flatMap(({ meaning }) => ('room' in meaning ? meaning.room : []));

/** Where one room leads to another, by any exit or rule, whether or not it is open. */
export class RoomGraph {
  /** Under `undefined`, the rooms that a rule can take the player to from anywhere. */
  private readonly onward = new Map<string | undefined, string[]>();

  constructor(private readonly graph: RelaxedPlanningGraph) {
    for (const { action, gives } of graph.facts.operators) {
      if (action?.kind !== 'walk' && action?.kind !== 'rule') continue;
      const from = action.kind === 'walk' ? action.exit.from : action.rule.room;
      for (const room of roomsOf(gives)) append(this.onward, from, room);
    }
  }

  /** Whether it is a step through an exit that may not be as easy to walk back. */
  isOneWay({ action }: Operator): boolean {
    if (action?.kind !== 'walk') return false;
    const { from, to, needs } = action.exit;
    const back = this.graph.world.room(to).exitTo(from);
    return !back || back.needs.conditions.length > needs.conditions.length;
  }

  /** Whether any of the rooms that the first facts speak of leads, however far round, to one that the second do. */
  canReturn(from: readonly Fact[], to: readonly Fact[]): boolean {
    const goals = new Set(roomsOf(to));
    const reached = new Set([...roomsOf(from), ...(this.onward.get(undefined) ?? [])]);
    for (const room of reached) {
      if (goals.has(room)) return true;
      for (const next of this.onward.get(room) ?? []) reached.add(next);
    }
    return false;
  }
}
