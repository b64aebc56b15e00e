import type { Budget } from '../../../core/budget';
import type { Search } from '../../../core/planner';
import type { AdventureState } from '../../model/state';
import type { Operator } from '../relaxation/fact';
import { RelaxedPlanningGraph } from '../relaxation/planningGraph';
import { RelaxedReachability } from '../relaxation/reachability';
import { RoomGraph } from '../relaxation/roomGraph';
import { budgetFor } from '../search/budgetFor';
import type { Move } from '../search/move';
import { MoveGenerator } from '../search/moveGenerator';
import type { PlannedGame } from '../search/plannedGame';
import { PlanSearch, progressMeasure } from '../search/planSearch';
import { Replay } from '../search/replay';
import { SolverPortfolio } from '../search/solverPortfolio';
import { Simulator, type StateNode } from '../search/stateNode';
import { SubgoalSearch } from '../search/subgoalSearch';
import type { Fault } from './audit';
import { lineBehind } from './lineBehind';

/** The shares of a verdict's budget for looking for dead ends, and for each proof on the way into one. */
const LOOKING = 0.15;
const PROVING = 0.1;
const MOST_REPORTED = 20;

/**
 * Looks for ways to lose without being told. From each stage of a winning game, and then from wherever that leads, it
 * sets off every rule and takes every one-way step that is at hand. It proves what it finds, but may not find them all.
 */
export class DeadEnds {
  private readonly start: AdventureState;
  private readonly graph: RelaxedPlanningGraph;
  private readonly generator: MoveGenerator;
  private readonly budget: Budget;
  /** The steps and meals that cannot be taken back. */
  private readonly irreversible: readonly Operator[];
  private readonly tried = new Set<Operator>();
  private readonly faults = new Map<number, Fault>();

  constructor(
    private readonly game: PlannedGame,
    { effort = 1, onProgress }: Search,
  ) {
    this.start = game.start().state;
    this.graph = new RelaxedPlanningGraph(game.rulebook, this.start);
    this.generator = new MoveGenerator(game.rulebook);
    this.budget = budgetFor(game.rulebook, { effort: effort * LOOKING, onProgress });
    const rooms = new RoomGraph(this.graph);
    this.irreversible = this.graph.facts.operators.filter(
      (operator) => rooms.isOneWay(operator) || operator.verb === 'eat',
    );
  }

  near(win: readonly Move[]): Fault[] {
    const progressOf = progressMeasure(this.graph);
    const stages = new Map<string, StateNode>();
    const note = (node: StateNode, step = ''): void => {
      const name = `${progressOf(node.state)} ${step}`;
      if (!node.isWon && !stages.has(name)) stages.set(name, node);
    };
    let along: StateNode | undefined = new Simulator(this.game.rulebook).nodeAt(this.start);
    note(along);
    for (const move of win) if ((along = along?.after(move, this.budget))) note(along);

    for (const stage of stages.values()) {
      for (const [operator, node] of this.ventures(stage)) {
        if (this.budget.isSpent || this.faults.size >= MOST_REPORTED) return [...this.faults.values()];
        if (RelaxedReachability.from(this.graph, node.scene, this.budget).canWin) {
          note(node, progressOf(node.state) !== progressOf(stage.state) ? '' : String(operator.index));
        } else {
          this.tried.add(operator);
          this.report(this.withoutNeedlessDrops(node.moves));
        }
      }
    }
    return [...this.faults.values()];
  }

  /** What takes the player elsewhere is also tried with the bag emptied first. */
  private *ventures(stage: StateNode): Iterable<[Operator, StateNode]> {
    const { graph, generator, budget } = this;
    const reach = RelaxedReachability.withoutRules(graph, stage.scene, budget);
    const steps = this.irreversible.filter(({ needs }) => reach.costOfAll(needs) < Infinity);
    const done = new Set<unknown>();
    for (const operator of [...steps, ...PlanSearch.rulesAtHand(graph, stage, reach, budget)]) {
      if (this.tried.has(operator) || done.has(operator.rule?.consequence)) continue;
      const travels = operator.gives.some(({ isDestination }) => isDestination);
      for (const from of new Set([stage, travels ? this.emptyHanded(stage) : stage])) {
        const node = new SubgoalSearch(graph, generator, budget, from, [operator]).run();
        if (node && operator.rule) done.add(operator.rule.consequence);
        if (node) yield [operator, node];
      }
    }
  }

  private emptyHanded(from: StateNode): StateNode {
    const drops = from.scene.bag.map((thing) => this.generator.drop(thing));
    return drops.reduce((node, drop) => node.after(drop, this.budget) ?? node, from);
  }

  /** What is left of an emptied bag shows the author which thing is to blame. */
  private withoutNeedlessDrops(moves: readonly Move[]): readonly Move[] {
    const { graph, budget } = this;
    const start = new Simulator(this.game.rulebook).nodeAt(this.start);
    const isLostAfter = (some: readonly Move[]): boolean => {
      const end = some.reduce<StateNode | undefined>((node, move) => node?.after(move, budget), start);
      return !!end && !RelaxedReachability.from(graph, end.scene, budget).canWin && !budget.isSpent;
    };
    return moves
      .filter(({ command }) => command.verb.id === 'drop')
      .reduce((kept, drop) => {
        const fewer = kept.toSpliced(kept.lastIndexOf(drop), 1);
        return isLostAfter(fewer) ? fewer : kept;
      }, moves);
  }

  /** Finds the first of the moves after which the game is provably lost, by halving. */
  private report(moves: readonly Move[]): void {
    const replayed = (count: number): Replay | undefined => {
      const replay = new Replay(this.game, this.start);
      return moves.slice(0, count).every((move) => replay.type(move)) ? replay : undefined;
    };
    const reasonAfter = (count: number): string | undefined => {
      const state = replayed(count)?.state;
      if (state?.status !== 'playing') return undefined;
      const answer = new SolverPortfolio(this.game.rulebook, state, { effort: PROVING }).answer();
      return answer.kind === 'lost' ? answer.reason : undefined;
    };
    let [safe, lost, reason] = [0, moves.length, reasonAfter(moves.length)];
    // The last move is nearly always the one, so it is tried before any halving.
    for (let count = lost - 1; reason && count > safe; count = (safe + lost) >> 1) {
      const earlier = reasonAfter(count);
      if (earlier) [lost, reason] = [count, earlier];
      else safe = count;
    }
    const [before, after] = [replayed(lost - 1), replayed(lost)];
    if (!reason || !before || !after) return;
    const line = lineBehind(this.game, moves[lost - 1].command, before.state);
    const message = `Dead end: the game goes on, but can no longer be won. ${reason} To see it, type: ${after.lines.join('. ')}`;
    if (!this.faults.has(line)) this.faults.set(line, { line, message, code: 'dead-end', commands: after.lines });
  }
}
