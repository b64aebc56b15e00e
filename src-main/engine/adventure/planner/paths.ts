import { append } from '../../core/lists';
import type { Chart } from './chart';
import type { Fact } from './facts';
import type { Way } from './way';

const roomsOf = (facts: readonly Fact[]): string[] =>
  facts.flatMap(({ meaning }) => ('room' in meaning ? meaning.room : []));

/** Where one room leads to another, by any exit or rule, whether or not it is open. */
export class Paths {
  /** Under `undefined`, the rooms that a rule can take the player to from anywhere. */
  private readonly onward = new Map<string | undefined, string[]>();

  constructor(private readonly chart: Chart) {
    for (const { doing, gives } of chart.facts.ways) {
      if (doing?.kind !== 'walk' && doing?.kind !== 'deed') continue;
      const from = doing.kind === 'walk' ? doing.exit.from : doing.deed.room;
      for (const room of roomsOf(gives)) append(this.onward, from, room);
    }
  }

  /** Whether it is a step through an exit that may not be as easy to walk back. */
  isOneWay({ doing }: Way): boolean {
    if (doing?.kind !== 'walk') return false;
    const { from, to, needs } = doing.exit;
    const back = this.chart.world.room(to).exitTo(from);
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
