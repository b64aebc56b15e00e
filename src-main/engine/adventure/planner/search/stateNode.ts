import type { Budget } from '../../../core/budget';
import { perform } from '../../actions/perform';
import { Entity, type Noun } from '../../model/noun';
import { Scene } from '../../model/scene';
import type { AdventureState } from '../../model/state';
import type { World } from '../../model/world';
import type { Consequence } from '../../rules/consequence';
import type { Rulebook } from '../../rules/rulebook';
import { Turn } from '../../rules/turn';
import { moveCostIn } from './budgetFor';
import type { Move } from './move';

/** All of a state that a rule can depend on: the room, and whatever is no longer as it started. */
export function keyOf({ entities, variables }: World, { status, room, places, values }: AdventureState): string {
  const parts: (string | number)[] = [status, room];
  for (const { index, start } of entities) if (places[index] !== start) parts.push(index, places[index]);
  parts.push('/');
  for (const { index, domain } of variables.all) if (values[index] !== domain.initial) parts.push(index, values[index]);
  return parts.join(' ');
}

/** The points that rules have awarded. A rule that only awards points takes a turn the first time, and none after. */
export function ruleAwardsOf({ awards }: AdventureState): string {
  return [...awards.keys()]
    .filter((award) => award.startsWith('rule:'))
    .sort()
    .join();
}

/** A turn that nobody watches: it describes no room, and need not remember what was seen. */
export class SimulatedTurn extends Turn {
  constructor(
    rulebook: Rulebook,
    state: AdventureState,
    private readonly hasMemory: boolean,
  ) {
    super(rulebook, state);
  }

  override trial(): Turn {
    return new SimulatedTurn(this.rulebook, this.state, this.hasMemory);
  }

  override describeRoom(): void {}

  override updateMemory(): void {
    if (this.hasMemory) super.updateMemory();
  }
}

/** Plays the moves of one search by the real rules. */
export class Simulator {
  readonly moveCost: number;
  /** Whether a rule answers to a command such as FIND, which can name only what has been seen. */
  readonly needsMemory: boolean;

  constructor(readonly rulebook: Rulebook) {
    this.moveCost = moveCostIn(rulebook);
    this.needsMemory = rulebook.entries.some(({ rule, trigger }) => {
      const command = trigger.kind === 'after' ? trigger.command : trigger;
      return (
        command.kind === 'command' && command.verb.isFarReaching && command.noun && (rule.hasEffects || rule.otherwise)
      );
    });
  }

  /** Every room counts as visited already, which no rule can tell, so that no state needs its own copy of long lists. */
  nodeAt(state: AdventureState): StateNode {
    const { world } = this.rulebook;
    const visited = new Set(world.rooms.map(({ id }) => id));
    const awards = new Map(state.awards);
    for (const { award, points } of [...world.rooms, ...world.things]) if (points > 0) awards.set(award, points);
    return new StateNode(this, new Scene(world, { ...state, visited, awards }));
  }

  turnAt(state: AdventureState): Turn {
    return new SimulatedTurn(this.rulebook, state, this.needsMemory);
  }
}

/** The moves that led somewhere, latest first. It holds no states, so a long plan takes little memory. */
interface Trace {
  readonly move: Move;
  readonly fired: readonly Consequence[];
  readonly earlier: Trace | undefined;
}

/** A state that a search has reached by the real rules, and the moves that led to it. */
export class StateNode {
  private knownKey: string | undefined;

  constructor(
    readonly simulator: Simulator,
    readonly scene: Scene,
    /** Before the last move. */
    readonly previous: Scene = scene,
    readonly length = 0,
    private readonly trace?: Trace,
  ) {}

  get state(): AdventureState {
    return this.scene.state;
  }

  get key(): string {
    const { world, state } = this.scene;
    const seen = (): string =>
      this.simulator.needsMemory ? world.entities.map(({ id }) => Number(state.lastSeen.has(id))).join('') : '';
    return (this.knownKey ??= `${keyOf(world, state)} ${seen()}`);
  }

  get isWon(): boolean {
    return this.state.status === 'won';
  }

  get moves(): Move[] {
    const moves: Move[] = [];
    for (let trace = this.trace; trace; trace = trace.earlier) moves.push(trace.move);
    return moves.reverse();
  }

  /** The last move, and the consequences that it brought about. */
  get latest(): Omit<Trace, 'earlier'> | undefined {
    return this.trace;
  }

  get fired(): Consequence[] {
    const fired: Consequence[] = [];
    for (let { trace } = this; trace; trace = trace.earlier) fired.push(...trace.fired);
    return fired;
  }

  hasFiredSince(ancestor: StateNode, consequence: Consequence): boolean {
    for (let { trace } = this; trace && trace !== ancestor.trace; trace = trace.earlier) {
      if (trace.fired.includes(consequence)) return true;
    }
    return false;
  }

  /** @returns nothing if the move changes nothing, or loses the game */
  after(move: Move, budget: Budget): StateNode | undefined {
    budget.spend(this.simulator.moveCost);
    if (this.simulator.needsMemory && !this.canName(move.command.noun)) return undefined;
    const turn = this.simulator.turnAt(this.state);
    perform(turn, move.command);
    if (!turn.hasChanged || (turn.isOver && turn.state.status !== 'won')) return undefined;
    return new StateNode(this.simulator, turn.scene, this.scene, this.length + 1, {
      move,
      fired: turn.fired,
      earlier: this.trace,
    });
  }

  private canName(noun: Noun | undefined): boolean {
    const { scene } = this;
    return (
      !(noun instanceof Entity) ||
      scene.state.lastSeen.has(noun.id) ||
      scene.canReach(noun) ||
      scene.canAccess(noun, 'sight')
    );
  }
}
