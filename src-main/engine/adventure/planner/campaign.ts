import { isItem, type Thing } from '../world/noun';
import type { Budget } from './budget';
import type { Chart } from './chart';
import { Errand, type Packing } from './errand';
import type { Fact } from './facts';
import { Frontier } from './frontier';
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

/** The search for a win, one errand at a time: the nearest deed that the sketch asks for, and others if that fails. */
export class Campaign {
  private readonly frontier = new Frontier<() => Stage | undefined>();
  private readonly seen = new Set<string>();
  /** How many stages had each set of flags. One more of the same, with other things in hand, is seldom the answer. */
  private readonly likeness = new Map<string, number>();

  constructor(
    private readonly chart: Chart,
    private readonly repertoire: Repertoire,
    private readonly budget: Budget,
  ) {}

  /** The deeds that can be done next and would change something, nearest first. */
  static deedsAtHand(chart: Chart, { state }: Position, onFoot: Outlook): Way[] {
    const deeds = chart.deeds
      .map((way) => ({ way, distance: onFoot.costOfAll(way.needs) }))
      .filter(({ way, distance }) => distance < Infinity && Errand.signsOf(way, state).length > 0)
      .sort((a, b) => a.distance - b.distance);
    return deeds.map(({ way }) => way);
  }

  findWin(start: Position): Position | undefined {
    this.frontier.add(() => this.stageAt(start), 0);
    for (let next = this.frontier.take(); next && !this.budget.isSpent; next = this.frontier.take()) {
      const stage = next();
      if (stage?.position.isWon) return stage.position;
      if (stage && !this.seen.has(stage.position.key)) this.branchFrom(stage);
    }
    return undefined;
  }

  private stageAt(position: Position): Stage | undefined {
    const sketch = new Outlook(this.chart, position.state, this.budget).sketch([this.chart.facts.won]);
    return sketch && { position, sketch };
  }

  private branchFrom(stage: Stage): void {
    const { position, sketch } = stage;
    this.seen.add(position.key);
    const flags = [...position.state.flags].sort().join();
    const repeats = this.likeness.get(flags) ?? 0;
    this.likeness.set(flags, repeats + 1);

    const priority = sketch.ways.filter(({ deed, isStride }) => deed && !isStride).length + repeats / 2;
    const onFoot = new Outlook(this.chart, position.state, this.budget, { withoutDeeds: true });
    const luggage = sketch.luggage.filter((fact) => onFoot.reaches(fact));
    for (const [rank, way] of Campaign.deedsAtHand(this.chart, position, onFoot).entries()) {
      const detour = sketch.ways.includes(way) && !way.isStride ? 0 : DETOUR;
      this.frontier.add(() => this.attempt(way, position, luggage), priority + detour + rank / 1000);
    }
  }

  /** If the errand leaves something behind for good, as a one-way exit can, it is run again with that in hand. */
  private attempt(goal: Way, from: Position, needed: readonly Fact[]): Stage | undefined {
    const wanted = needed.flatMap(({ luggage }) => luggage ?? []);
    const handy = wanted.filter(isItem).filter((thing) => !this.isBetterLeft(thing));
    let packing: Packing = { wanted, handy, luggage: [] };
    for (;;) {
      const position = new Errand(this.chart, this.repertoire, this.budget, goal, packing).run(from);
      if (!position) return undefined;
      const outlook = new Outlook(this.chart, position.state, this.budget);
      const sketch = outlook.sketch([this.chart.facts.won]);
      if (sketch) return { position, sketch };
      const { luggage = [] } = packing;
      const missed = needed.filter((fact) => !outlook.reaches(fact) && !luggage.includes(fact));
      if (missed.length === 0) return undefined;
      packing = { wanted, luggage: [...luggage, ...missed] };
    }
  }

  /** Whether picking it up early could spoil something. */
  private isBetterLeft(thing: Thing): boolean {
    const { facts, world } = this.chart;
    return facts.moved(thing).neededBy.length > 0 || world.rulebook.matching('pick', { noun: thing }).length > 0;
  }
}
