import type { Parser } from '../../game';
import { perform } from '../actions/perform';
import type { Command } from '../command';
import type { AdventureState } from '../state';
import type { World } from '../world/world';
import type { Budget } from './budget';
import type { Move } from './move';

/** All of a state that a rule can depend on. */
export function keyOf(world: World, { status, room, places, flags, routeSteps }: AdventureState): string {
  const moved = world.pieces.filter(({ id, start }) => places.get(id) !== start);
  const parts = [
    moved.map(({ id }) => `${id}:${places.get(id)}`),
    [...flags].sort(),
    world.roamers.map(({ id }) => routeSteps.get(id) ?? 0),
  ];
  return `${status} ${room} ${parts.join(' ')}`;
}

/** The points that rules have awarded. A rule that only awards points takes a turn the first time, and none after. */
export function ruleAwardsOf({ awards }: AdventureState): string {
  return [...awards.keys()]
    .filter((award) => award.startsWith('rule:'))
    .sort()
    .join();
}

/** A state that a search has reached by the real rules, and the moves that led to it. */
export class Position {
  readonly length: number;
  private knownKey: string | undefined;

  private constructor(
    private readonly world: World,
    readonly state: AdventureState,
    readonly last?: { readonly from: Position; readonly move: Move },
  ) {
    this.length = last ? last.from.length + 1 : 0;
  }

  /** Every room counts as visited, which no rule can tell, so that no state needs its own copy of a long list. */
  static at(world: World, state: AdventureState): Position {
    const visited = new Set(world.rooms.map(({ id }) => id));
    const awards = new Map(state.awards);
    for (const room of world.rooms) if (room.points > 0) awards.set(room.award, room.points);
    return new Position(world, { ...state, visited, awards });
  }

  get key(): string {
    return (this.knownKey ??= keyOf(this.world, this.state));
  }

  get isWon(): boolean {
    return this.state.status === 'won';
  }

  get isPlaying(): boolean {
    return this.state.status === 'playing';
  }

  /** From the position after the first move to this one. */
  get line(): Position[] {
    const line: Position[] = this.last ? [this] : [];
    for (let at = this.last?.from; at?.last; at = at.last.from) line.push(at);
    return line.reverse();
  }

  /** @returns nothing if the move changes nothing, or loses the game */
  after(move: Move, budget: Budget): Position | undefined {
    // A state costs time and memory in step with the number of pieces.
    budget.spend(1 + this.world.pieces.length / 50);
    const { state } = perform(this.world, this.state, move.command);
    if (state === this.state || state.status === 'lost' || state.status === 'dead') return undefined;
    return new Position(this.world, state, { from: this, move });
  }

  /** The moves as lines to type, each proved by reading it and playing it from `start`, the state as it was given. */
  typedFrom(start: AdventureState, parser: Parser<AdventureState, Command>): string[] | undefined {
    const lines: string[] = [];
    let state = start;
    const type = (line: string, expected: Position): boolean => {
      parser.interrupt();
      const reading = parser.split(line).length === 1 ? parser.parse(line, state) : undefined;
      const next = reading?.kind === 'command' ? perform(this.world, state, reading.command).state : undefined;
      if (!next || keyOf(this.world, next) !== expected.key) return false;
      state = next;
      lines.push(line);
      return true;
    };
    const typeMove = (position: Position): boolean => {
      for (const line of position.last?.move.phrasings() ?? []) if (type(line, position)) return true;
      return false;
    };
    return this.line.every(typeMove) ? lines : undefined;
  }
}
