import FlatQueue from 'flatqueue';
import type { Budget } from '../../core/budget';
import { isItem, type Thing } from '../model/noun';
import { BAG } from '../model/state';
import type { Chart } from './chart';
import { Errand, type Packing } from './errand';
import type { Fact } from './facts';
import { Outlook, type Sketch } from './outlook';
import type { Position } from './position';
import type { Repertoire } from './repertoire';
import type { Way } from './way';

/** A position between errands, with the sketch of a win from it. */
interface Stage {
  readonly position: Position;
  readonly sketch: Sketch;
}

/** How many deeds worse it counts to try a deed that the sketch does not ask for. */
const DETOUR = 2;
const MOST_BRANCHES = 40;

/** The search for a win, one errand at a time: the nearest deed that the sketch asks for, and others if that fails. */
export class Campaign {
  private readonly frontier = new FlatQueue<(budget: Budget) => Stage | undefined>();
  private readonly seen = new Set<string>();
  /** How many stages had each set of flags. One more of the same, with other things in hand, is seldom the answer. */
  private readonly likeness = new Map<string, number>();

  constructor(
    private readonly chart: Chart,
    private readonly repertoire: Repertoire,
    start: Position,
  ) {
    this.frontier.push((budget) => this.stageAt(start, budget), 0);
  }

  /** The deeds that can be done next and would change something, nearest first. */
  static deedsAtHand(chart: Chart, { state }: Position, onFoot: Outlook): Way[] {
    const deeds = chart.deeds
      .map((way) => ({ way, distance: onFoot.costOfAll(way.needs) }))
      .filter(({ way, distance }) => distance < Infinity && Errand.signsOf(way, state).length > 0)
      .sort((a, b) => a.distance - b.distance);
    return deeds.map(({ way }) => way);
  }

  /** Called again, it goes on from where the last budget ran out. */
  findWin(budget: Budget): Position | undefined {
    while (!budget.isSpent) {
      const next = this.frontier.pop();
      if (!next) break;
      const stage = next(budget);
      if (stage?.position.isWon) return stage.position;
      if (stage && !this.seen.has(stage.position.key)) this.branchFrom(stage, budget);
      else if (budget.isSpent) this.frontier.push(next, 0);
    }
    return undefined;
  }

  private stageAt(position: Position, budget: Budget): Stage | undefined {
    const sketch = Outlook.from(this.chart, position.state, budget).sketch([this.chart.facts.won]);
    return sketch && { position, sketch };
  }

  private branchFrom(stage: Stage, budget: Budget): void {
    const { position, sketch } = stage;
    this.seen.add(position.key);
    const flags = [...position.state.flags].sort().join();
    const repeats = this.likeness.get(flags) ?? 0;
    this.likeness.set(flags, repeats + 1);

    const priority = sketch.ways.filter(({ deed, isStride }) => deed && !isStride).length + repeats / 2;
    const onFoot = Outlook.onFoot(this.chart, position.state, budget);
    const luggage = sketch.luggage.filter((fact) => onFoot.reaches(fact));
    const deeds = Campaign.deedsAtHand(this.chart, position, onFoot);
    const plan = (way: Way, standIns: readonly Way[], lateness: number): void =>
      this.frontier.push((budget) => {
        const goals = [way, ...standIns.filter((other) => this.standsIn(other, way, position))];
        return this.attempt(goals, stage, luggage, budget);
      }, priority + lateness);
    const sketched = new Set(sketch.ways.filter(({ isStride }) => !isStride));
    const nearest = (ways: Way[]): Iterable<[number, Way]> => ways.slice(0, MOST_BRANCHES).entries();
    for (const [rank, way] of nearest(deeds.filter((way) => sketched.has(way)))) plan(way, deeds, rank / 1000);
    for (const [rank, way] of nearest(deeds)) plan(way, [], DETOUR + Number(sketched.has(way)) + rank / 1000);
  }

  private standsIn(other: Way, way: Way, { state }: Position): boolean {
    return other !== way && Errand.signsOf(way, state).every((fact) => other.gives.includes(fact));
  }

  /** If the errand leaves something behind for good, as a one-way exit can, it is run again with that in hand. */
  private attempt(goals: readonly Way[], from: Stage, needed: readonly Fact[], budget: Budget): Stage | undefined {
    const wanted = needed.flatMap(({ luggage }) => luggage ?? []);
    const handy = wanted.filter(isItem).filter((thing) => !this.isBetterLeft(thing, from.sketch));
    let packing: Packing = { wanted, handy, luggage: [] };
    for (;;) {
      const position = new Errand(this.chart, this.repertoire, budget, goals, packing).run(from.position);
      if (!position) return undefined;
      const outlook = Outlook.from(this.chart, position.state, budget);
      const sketch = outlook.sketch([this.chart.facts.won]);
      if (sketch) return { position, sketch };
      const { luggage = [] } = packing;
      const missed = needed.filter((fact) => !outlook.reaches(fact) && !luggage.includes(fact));
      if (missed.length === 0) return undefined;
      packing = { wanted, luggage: [...luggage, ...missed] };
    }
  }

  /** Whether picking it up early could spoil something. */
  private isBetterLeft(thing: Thing, { facts, ways }: Sketch): boolean {
    const isBarred = facts.some(
      ({ meaning }) => meaning.kind === 'away' && meaning.entity === thing && meaning.place === BAG,
    );
    const isInUse = ways.some(
      ({ doing, needs }) =>
        doing &&
        needs.some(({ meaning }) => meaning.kind === 'at' && meaning.entity === thing && meaning.place !== BAG),
    );
    return isBarred || isInUse || this.chart.rulebook.matching('pick', { noun: thing }).length > 0;
  }
}
