import type { Budget } from '../../core/budget';
import { BOMB_LIMIT } from '../rules/state';
import type { Key } from '../rules/moves';
import type { LowerBounds } from './lowerBounds';
import { BOMB, BOX, WALL, type SearchGrid } from './searchGrid';
import type { CellLayout } from './cellLayout';
import { FIRST_LAY, keysTo, SearchModel, MOVES, VisitedSet, WAIT, type SearchNode } from './searchModel';
import { TourHeuristic, type HeuristicContext } from './tourHeuristic';
import { DistanceCachePool } from './distanceCache';
import { UNREACHABLE, DistanceFinder } from './distanceFinder';
import { MOST_STOPS, TourTable } from './tourTable';
import { IntTripleMap } from './intTripleMap';

/** In steps. */
export interface HeuristicWeights {
  /** Passing a wall. UNREACHABLE means that no bomb is ever laid. */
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
  /** For a beam's width of better positions with the same hostages and bombs, to keep the beam diverse. */
  crowding: 60,
};

interface Candidate {
  readonly position: SearchNode;
  readonly estimate: number;
  rank: number;
}

/** Beam search: breadth-first, keeping only the `width` best positions at each step. Finding no win proves nothing. */
export class BeamSearch {
  private readonly model: SearchModel;
  private readonly context: HeuristicContext;
  private readonly distanceCaches: DistanceCachePool;
  private readonly heuristics = new Map<number, TourHeuristic>();
  private readonly visited = new VisitedSet();
  /** For each situation, the best estimate so far, and how often it has been kept since. */
  private readonly records = new IntTripleMap();
  private readonly repeats = new IntTripleMap();

  constructor(
    private readonly grid: SearchGrid,
    private readonly bounds: LowerBounds,
    private readonly width: number,
    private readonly weights: HeuristicWeights,
    private readonly budget: Budget,
  ) {
    this.model = new SearchModel(grid, budget);
    this.distanceCaches = new DistanceCachePool(grid, weights.wall, budget);
    const first = this.distanceCaches.of(this.model.start.layout);
    const stops = grid.hostages.length > MOST_STOPS ? undefined : grid.hostages.map((_, index) => first.stop(index));
    this.context = {
      grid,
      tours: stops && new TourTable(stops, first.toExit),
      throughWalls: new DistanceFinder(grid, weights.wall, budget),
      roundWalls: new DistanceFinder(grid, UNREACHABLE, budget),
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
            candidates.push(this.evaluate(next));
        }
      }
      kept = this.choose(candidates);
    }
    return undefined;
  }

  /** Every position one step on, with or without a bomb laid first. */
  private stepsFrom(position: SearchNode): SearchNode[] {
    const starts = [position];
    for (let move = FIRST_LAY; move < MOVES && position.bombs > 0 && this.weights.wall < UNREACHABLE; move++) {
      const centre = position.at + this.grid.sides[move - FIRST_LAY];
      const laid = this.isWorthBombing(position.layout, centre) && this.model.play(position, move);
      if (laid) starts.push(laid);
    }
    const steps: SearchNode[] = [];
    for (const start of starts) {
      for (let move = 0; move <= WAIT; move++) {
        const next = this.model.play(start, move);
        if (next) steps.push(next);
      }
    }
    this.budget.spend(steps.length);
    return steps;
  }

  private isWorthBombing({ cells }: CellLayout, centre: number): boolean {
    for (const offset of this.grid.around) {
      const kind = cells[centre + offset];
      if (kind === WALL || kind === BOX || kind === BOMB) return true;
    }
    return false;
  }

  /** A position is judged by the layout that its lit bombs will leave, so a good bomb counts as soon as it is laid. */
  private evaluate(position: SearchNode): Candidate {
    const { at, bombs } = position;
    let { layout, fuses } = position;
    let risk = fuses.longest;
    while (fuses.cells.length > 0) {
      if (fuses.due.length === 0) {
        fuses = fuses.burnt();
        continue;
      }
      const blastResult = this.model.blastResult(layout, fuses);
      if (blastResult.hitsHostage) risk += PENALTY.hostageInBlast;
      if (blastResult.centres.some((centre) => this.grid.touches(centre, at))) risk += PENALTY.inBlast;
      ({ layout, fuses } = blastResult);
    }
    const estimate = risk + this.estimate(layout, at, bombs);

    const hostages = position.layout.hostageHash;
    const situation = situationOf(position);
    const stale = estimate >= (this.records.get(hostages, situation, 0) ?? Infinity);
    const repeats = stale ? (this.repeats.get(hostages, situation, 0) ?? 0) : 0;
    return { position, estimate, rank: estimate + Math.min(PENALTY.mostStaleness, repeats * PENALTY.staleness) };
  }

  private estimate(layout: CellLayout, at: number, bombs: number): number {
    let heuristic = this.heuristics.get(layout.id);
    if (!heuristic) {
      heuristic = new TourHeuristic(this.context, layout, this.distanceCaches.of(layout));
      this.heuristics.set(layout.id, heuristic);
      this.budget.spend(3 + layout.hostages);
    }
    const armed = heuristic.steps(at);
    const steps = bombs > 0 ? armed : Math.min(heuristic.stepsEmptyHanded(at), armed + PENALTY.noWayOn);
    const toFetch = Math.max(0, heuristic.bombsNeeded(at) - bombs);
    const missing = Math.max(0, toFetch - layout.lyingBombs);
    return (
      steps + (BOMB_LIMIT - bombs) * this.weights.bomb + toFetch * this.weights.fetch + missing * PENALTY.missingBomb
    );
  }

  /** The best candidate of each situation, up to the width of the beam. */
  private choose(candidates: Candidate[]): SearchNode[] {
    const taken = new IntTripleMap();
    const groupSizes = new IntTripleMap();
    const distinct: Candidate[] = [];
    for (const candidate of candidates.sort(byRank)) {
      const { layout, bombs } = candidate.position;
      const situation = situationOf(candidate.position);
      if (taken.get(layout.hostageHash, situation, 0) !== undefined) continue;
      taken.set(layout.hostageHash, situation, 0, 1);
      const groupSize = groupSizes.get(layout.hostageHash, bombs, 0) ?? 0;
      groupSizes.set(layout.hostageHash, bombs, 0, groupSize + 1);
      candidate.rank += Math.floor((groupSize * PENALTY.crowding) / this.width);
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
function situationOf({ at, bombs, fuses }: SearchNode): number {
  return (at * 4 + bombs) * 4 + fuses.longest;
}
