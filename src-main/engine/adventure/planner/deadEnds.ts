import type { Budget } from '../../core/budget';
import type { Search } from '../../core/planner';
import { BAG, type AdventureState } from '../model/state';
import { Rulebook } from '../rules/rulebook';
import type { Fault } from './audit';
import { budgetFor } from './budgetFor';
import { Campaign } from './campaign';
import { Chart } from './chart';
import { Errand } from './errand';
import { Inquiry } from './inquiry';
import type { Move } from './move';
import { Outlook } from './outlook';
import { Paths } from './paths';
import type { PlannedGame } from './plannedGame';
import { Position } from './position';
import { Repertoire } from './repertoire';
import { Replay } from './replay';
import type { Way } from './way';

/** The shares of a verdict's budget for looking for dead ends, and for each proof on the way into one. */
const LOOKING = 0.15;
const PROVING = 0.1;
const MOST_REPORTED = 20;

/**
 * Looks for ways to lose without being told. From each stage of a winning game, and then from wherever that leads, it
 * does every deed and takes every one-way step that is at hand. It proves what it finds, but may not find them all.
 */
export class DeadEnds {
  private readonly start: AdventureState;
  private readonly chart: Chart;
  private readonly repertoire: Repertoire;
  private readonly budget: Budget;
  private readonly oneWays: readonly Way[];
  private readonly tried = new Set<Way>();
  private readonly faults = new Map<number, Fault>();

  constructor(
    private readonly game: PlannedGame,
    { effort = 1, onProgress }: Search,
  ) {
    this.start = game.start().state;
    this.chart = new Chart(game.rulebook, this.start);
    this.repertoire = new Repertoire(game.rulebook);
    this.budget = budgetFor(game.world, { effort: effort * LOOKING, onProgress });
    const paths = new Paths(this.chart);
    this.oneWays = this.chart.facts.ways.filter((way) => paths.isOneWay(way));
  }

  near(win: readonly Move[]): Fault[] {
    const stages = new Map<string, Position>();
    const note = (position: Position, step = ''): void => {
      const name = `${[...position.state.flags].sort().join()} ${step}`;
      if (!position.isWon && !stages.has(name)) stages.set(name, position);
    };
    let along: Position | undefined = Position.at(this.game.rulebook, this.start);
    note(along);
    for (const move of win) if ((along = along?.after(move, this.budget))) note(along);

    for (const stage of stages.values()) {
      for (const [way, position] of this.ventures(stage)) {
        if (this.budget.isSpent || this.faults.size >= MOST_REPORTED) return [...this.faults.values()];
        if (Outlook.from(this.chart, position.state, this.budget).canWin) {
          note(position, way.deed?.flags.length ? '' : String(way.index));
        } else {
          this.tried.add(way);
          this.report(position.moves);
        }
      }
    }
    return [...this.faults.values()];
  }

  /** What takes the player elsewhere is also tried with the bag emptied first. */
  private *ventures(stage: Position): Iterable<[Way, Position]> {
    const { chart, repertoire, budget } = this;
    const onFoot = Outlook.onFoot(chart, stage.state, budget);
    const steps = this.oneWays.filter(({ needs }) => onFoot.costOfAll(needs) < Infinity);
    const done = new Set<unknown>();
    for (const way of [...steps, ...Campaign.deedsAtHand(chart, stage, onFoot)]) {
      if (this.tried.has(way) || done.has(way.deed?.consequence)) continue;
      const travels = way.gives.some(({ isDestination }) => isDestination);
      for (const from of new Set([stage, travels ? this.emptyHanded(stage) : stage])) {
        const position = new Errand(chart, repertoire, budget, [way]).run(from);
        if (position && way.deed) done.add(way.deed.consequence);
        if (position) yield [way, position];
      }
    }
  }

  private emptyHanded(from: Position): Position {
    const drops = this.game.world.itemsAt(BAG, from.state).map((thing) => this.repertoire.drop(thing));
    return drops.reduce((position, drop) => position.after(drop, this.budget) ?? position, from);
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
      const answer = new Inquiry(this.game.rulebook, state, { effort: PROVING }).answer();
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
    const line = this.lineToBlame(moves[lost - 1], before.state, after.state);
    const message = `Dead end: the game goes on, but can no longer be won. ${reason} To see it, type: ${after.lines.join('. ')}`;
    if (!this.faults.has(line)) this.faults.set(line, { line, message });
  }

  /** The rule that the move set off, or else the exit or the thing that it used. */
  private lineToBlame({ command }: Move, before: AdventureState, after: AdventureState): number {
    const { world } = this.game;
    const applied = Rulebook.choose(this.game.rulebook.matching(command.verb.id, command), before)?.rule;
    const exit = command.direction && world.room(before.room).exit(command.direction);
    const onEntering = this.chart.deeds.find((way) => {
      const signs = Errand.signsOf(way, before);
      return (
        way.deed?.triggers.length === 0 &&
        [undefined, exit?.to].includes(way.deed.room) &&
        signs.some((fact) => fact.holds(after))
      );
    })?.deed?.rule;
    return (applied ?? onEntering ?? exit ?? command.noun ?? world.roamers[0])?.line ?? 1;
  }
}
