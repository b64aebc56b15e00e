import type { Budget } from '../../core/budget';
import { BOMB_LIMIT } from '../state';
import type { Key } from '../turn';
import type { Bounds } from './bounds';
import { BOMB, BOX, WALL, type Chart } from './chart';
import type { Layout } from './layout';
import { FIRST_LAY, keysTo, Model, MOVES, Visited, WAIT, type Position } from './model';
import { Prospect, type Instruments } from './prospect';
import { Surveys } from './survey';
import { FAR, Surveyor } from './surveyor';
import { MOST_STOPS, Tours } from './tours';
import { TripleTable } from './tripleTable';

/** In steps. */
export interface Prices {
  /** Passing a wall. FAR means that no bomb is ever laid. */
  readonly wall: number;
  /** An empty place in the bag of bombs. */
  readonly bomb: number;
  /** A bomb that is needed and not yet in hand. */
  readonly fetch: number;
}

/** In steps: what else counts against a position. */
const PENALTY = {
  inBlast: 2,
  hostageInBlast: 10,
  missingBomb: 25,
  noWayOn: 50,
  /** For each time that its situation has been kept without progress, so that the beam leaves a dead end. */
  staleness: 3,
  mostStaleness: 30,
  /** For a beam's width of better positions with the same hostages and bombs, so that other plans stay alive. */
  crowding: 60,
};

interface Candidate {
  readonly position: Position;
  readonly estimate: number;
  rank: number;
}

/** Plays many games side by side, a step at a time, keeping the most promising. Finding no win proves nothing. */
export class BeamSearch {
  private readonly model: Model;
  private readonly instruments: Instruments;
  private readonly surveys: Surveys;
  private readonly prospects = new Map<number, Prospect>();
  private readonly visited = new Visited();
  /** For each situation, the best estimate so far, and how often it has been kept since. */
  private readonly records = new TripleTable();
  private readonly repeats = new TripleTable();

  constructor(
    private readonly chart: Chart,
    private readonly bounds: Bounds,
    private readonly width: number,
    private readonly prices: Prices,
    private readonly budget: Budget,
  ) {
    this.model = new Model(chart, budget);
    this.surveys = new Surveys(chart, prices.wall, budget);
    const first = this.surveys.of(this.model.start.layout);
    const stops = chart.hostages.length > MOST_STOPS ? undefined : chart.hostages.map((_, index) => first.stop(index));
    this.instruments = {
      chart,
      tours: stops && new Tours(stops, first.toExit),
      throughWalls: new Surveyor(chart, prices.wall, budget),
      roundWalls: new Surveyor(chart, FAR, budget),
    };
  }

  run(): Key[] | undefined {
    let kept = [this.model.start];
    while (kept.length > 0) {
      const candidates: Candidate[] = [];
      for (const position of kept) {
        for (const next of this.stepsFrom(position)) {
          if (this.model.isWon(next)) return keysTo(next);
          if (this.budget.isSpent) return undefined;
          if (this.bounds.fewestSteps(next) <= next.stepsLeft && this.visited.add(next))
            candidates.push(this.weigh(next));
        }
      }
      kept = this.choose(candidates);
    }
    return undefined;
  }

  /** Every position one step on, with or without a bomb laid first. */
  private stepsFrom(position: Position): Position[] {
    const starts = [position];
    for (let move = FIRST_LAY; move < MOVES && position.bombs > 0 && this.prices.wall < FAR; move++) {
      const centre = position.at + this.chart.sides[move - FIRST_LAY];
      const laid = this.isWorthBombing(position.layout, centre) && this.model.play(position, move);
      if (laid) starts.push(laid);
    }
    const steps: Position[] = [];
    for (const start of starts) {
      for (let move = 0; move <= WAIT; move++) {
        const next = this.model.play(start, move);
        if (next) steps.push(next);
      }
    }
    this.budget.spend(steps.length);
    return steps;
  }

  private isWorthBombing({ cells }: Layout, centre: number): boolean {
    for (const offset of this.chart.around) {
      const kind = cells[centre + offset];
      if (kind === WALL || kind === BOX || kind === BOMB) return true;
    }
    return false;
  }

  /** A position is judged by the layout that its lit bombs will leave, so a good bomb counts as soon as it is laid. */
  private weigh(position: Position): Candidate {
    const { at, bombs } = position;
    let { layout, fuses } = position;
    let risk = fuses.longest;
    while (fuses.cells.length > 0) {
      if (fuses.due.length === 0) {
        fuses = fuses.burnt();
        continue;
      }
      const aftermath = this.model.aftermath(layout, fuses);
      if (aftermath.hitsHostage) risk += PENALTY.hostageInBlast;
      if (aftermath.centres.some((centre) => this.chart.touches(centre, at))) risk += PENALTY.inBlast;
      ({ layout, fuses } = aftermath);
    }
    const estimate = risk + this.estimate(layout, at, bombs);

    const hostages = position.layout.hostageHash;
    const situation = situationOf(position);
    const stale = estimate >= (this.records.get(hostages, situation, 0) ?? Infinity);
    const repeats = stale ? (this.repeats.get(hostages, situation, 0) ?? 0) : 0;
    return { position, estimate, rank: estimate + Math.min(PENALTY.mostStaleness, repeats * PENALTY.staleness) };
  }

  private estimate(layout: Layout, at: number, bombs: number): number {
    let prospect = this.prospects.get(layout.id);
    if (!prospect) {
      prospect = new Prospect(this.instruments, layout, this.surveys.of(layout));
      this.prospects.set(layout.id, prospect);
      this.budget.spend(3 + layout.hostages);
    }
    const armed = prospect.steps(at);
    const steps = bombs > 0 ? armed : Math.min(prospect.stepsEmptyHanded(at), armed + PENALTY.noWayOn);
    const toFetch = Math.max(0, prospect.bombsNeeded(at) - bombs);
    const missing = Math.max(0, toFetch - layout.lyingBombs);
    return (
      steps + (BOMB_LIMIT - bombs) * this.prices.bomb + toFetch * this.prices.fetch + missing * PENALTY.missingBomb
    );
  }

  /** The best candidate of each situation, up to the width of the beam. */
  private choose(candidates: Candidate[]): Position[] {
    const taken = new TripleTable();
    const crowds = new TripleTable();
    const distinct: Candidate[] = [];
    for (const candidate of candidates.sort(byRank)) {
      const { layout, bombs } = candidate.position;
      const situation = situationOf(candidate.position);
      if (taken.get(layout.hostageHash, situation, 0) !== undefined) continue;
      taken.set(layout.hostageHash, situation, 0, 1);
      const crowd = crowds.get(layout.hostageHash, bombs, 0) ?? 0;
      crowds.set(layout.hostageHash, bombs, 0, crowd + 1);
      candidate.rank += Math.floor((crowd * PENALTY.crowding) / this.width);
      distinct.push(candidate);
    }
    const kept = distinct.sort(byRank).slice(0, this.width);
    for (const candidate of kept) this.record(candidate);
    return kept.map(({ position }) => position);
  }

  private record({ position, estimate }: Candidate): void {
    const hostages = position.layout.hostageHash;
    const situation = situationOf(position);
    const better = estimate < (this.records.get(hostages, situation, 0) ?? Infinity);
    if (better) this.records.set(hostages, situation, 0, estimate);
    this.repeats.set(hostages, situation, 0, better ? 1 : (this.repeats.get(hostages, situation, 0) ?? 0) + 1);
  }
}

function byRank(one: Candidate, other: Candidate): number {
  return one.rank - other.rank;
}

/** With the hostages left, this tells positions that are much alike: square, bombs in hand, time to the last blast. */
function situationOf({ at, bombs, fuses }: Position): number {
  return (at * 4 + bombs) * 4 + fuses.longest;
}
