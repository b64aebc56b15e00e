import type { Budget } from '../../core/budget';
import { perform } from '../actions/perform';
import type { AdventureState } from '../model/state';
import type { World } from '../model/world';
import type { Rulebook } from '../rules/rulebook';
import type { Move } from './move';

/** All of a state that a rule can depend on. */
export function keyOf(world: World, { status, room, places, flags, routeSteps }: AdventureState): string {
  const parts: (string | number | undefined)[] = [status, room, [...flags].sort().join()];
  for (const { id } of world.roamers) parts.push(routeSteps.get(id) ?? 0);
  for (const { id, start } of world.entities) if (places.get(id) !== start) parts.push(id, places.get(id));
  return parts.join(' ');
}

/** The points that rules have awarded. A rule that only awards points takes a turn the first time, and none after. */
export function ruleAwardsOf({ awards }: AdventureState): string {
  return [...awards.keys()]
    .filter((award) => award.startsWith('rule:'))
    .sort()
    .join();
}

/** The moves that led somewhere, latest first. It holds no states, so a long plan takes little memory. */
interface Trace {
  readonly move: Move;
  readonly earlier: Trace | undefined;
}

/** A state that a search has reached by the real rules, and the moves that led to it. */
export class Position {
  private knownKey: string | undefined;

  private constructor(
    private readonly rulebook: Rulebook,
    readonly state: AdventureState,
    /** The state before the last move. */
    readonly previous: AdventureState = state,
    readonly length = 0,
    private readonly trace?: Trace,
  ) {}

  /** Everything counts as seen already, which no rule can tell, so that no state needs its own copy of long lists. */
  static at(rulebook: Rulebook, state: AdventureState): Position {
    const { world } = rulebook;
    const visited = new Set(world.rooms.map(({ id }) => id));
    const awards = new Map(state.awards);
    for (const room of world.rooms) if (room.points > 0) awards.set(room.award, room.points);
    return new Position(rulebook, { ...state, visited, awards, lastSeen: state.places });
  }

  get world(): World {
    return this.rulebook.world;
  }

  get key(): string {
    return (this.knownKey ??= keyOf(this.world, this.state));
  }

  get isWon(): boolean {
    return this.state.status === 'won';
  }

  get moves(): Move[] {
    const moves: Move[] = [];
    for (let trace = this.trace; trace; trace = trace.earlier) moves.push(trace.move);
    return moves.reverse();
  }

  /** @returns nothing if the move changes nothing, or loses the game */
  after(move: Move, budget: Budget): Position | undefined {
    // A state costs time and memory in step with the number of entities.
    budget.spend(1 + this.world.entities.length / 50);
    const { state } = perform(this.rulebook, this.state, move.command);
    if (state === this.state || state.status === 'lost' || state.status === 'dead') return undefined;
    return new Position(this.rulebook, state, this.state, this.length + 1, { move, earlier: this.trace });
  }
}
