import FlatQueue from 'flatqueue';
import type { Budget } from '../../core/budget';
import type { Entity, Thing } from '../model/noun';
import { BAG, type AdventureState } from '../model/state';
import type { Chart } from './chart';
import type { Fact } from './facts';
import type { Move } from './move';
import { Outlook, type Sketch } from './outlook';
import type { Position } from './position';
import type { Repertoire } from './repertoire';
import type { Way } from './way';

/** What the rest of the game asks of an errand. */
export interface Packing {
  /** Must be carried or led when the errand ends, because there will be no coming back for it. */
  readonly luggage?: readonly Fact[];
  /** Needed later, so the last to be put down. */
  readonly wanted?: readonly Entity[];
  /** Worth picking up in passing. */
  readonly handy?: readonly Thing[];
}

type Attempt = () => Position | undefined;

/** An errand that takes more attempts than this is left for another time. */
const MOST_ATTEMPTS = 120;
/** How much more a turn still to go counts than a turn already spent. */
const HASTE = 3;
/** How far down the list go the moves that the sketch does not ask for. */
const DETOUR = 8;
const DELAY = 2;

/** A search, by the real rules, for a way to do one deed: fetch what it needs, go there, and do it. */
export class Errand {
  constructor(
    private readonly chart: Chart,
    private readonly repertoire: Repertoire,
    private readonly budget: Budget,
    /** The deed, and then any others that would do as well. */
    private readonly goals: readonly Way[],
    private readonly packing: Packing = {},
  ) {}

  /** What would show that the deed had been done since this state. Nothing, if doing it would change nothing. */
  static signsOf({ gives }: Way, state: AdventureState): Fact[] {
    const fresh = gives.filter((fact) => !['moved', 'loose'].includes(fact.meaning.kind) && !fact.holds(state));
    const flags = fresh.filter(({ meaning }) => meaning.kind === 'set');
    return flags.length > 0 ? flags : fresh;
  }

  run(start: Position): Position | undefined {
    const { luggage = [] } = this.packing;
    const signs = Errand.signsOf(this.goals[0], start.state);
    const seen = new Set<string>();
    const frontier = new FlatQueue<Attempt>();
    frontier.push(() => this.gather(start), 0);
    frontier.push(() => start, Number.MAX_SAFE_INTEGER);
    for (let count = 0; count < MOST_ATTEMPTS && !this.budget.isSpent; count++) {
      const attempt = frontier.pop();
      if (!attempt) break;
      const position = attempt();
      if (!position || seen.has(position.key)) continue;
      seen.add(position.key);
      const { state, previous } = position;
      if (position.isWon) return position;
      if (signs.some((fact) => fact.holds(state))) {
        if (luggage.every((fact) => fact.holds(state) || fact.holds(previous))) return position;
        continue;
      }
      const outlook = Outlook.onFoot(this.chart, state, this.budget);
      const goal = this.goals.reduce((best, way) =>
        outlook.costOfAll(way.needs) < outlook.costOfAll(best.needs) ? way : best,
      );
      const sketch = outlook.sketch([...goal.needs, ...luggage]);
      if (!sketch) continue;
      const priority = position.length + HASTE * this.turnsToGo(goal, outlook, sketch);
      this.asSketched(goal, position, outlook, sketch).forEach((next, rank) =>
        frontier.push(next, priority + rank / 100),
      );
      for (const [rank, move] of this.repertoire.plain(state).entries()) {
        const detour = move === this.repertoire.wait ? DELAY : DETOUR;
        frontier.push(() => position.after(move, this.budget), priority + detour + rank / 100);
      }
    }
    return undefined;
  }

  /** A sketch counts each corridor once, but all those off the way to the last stop are walked there and back. */
  private turnsToGo({ needs: [site] }: Way, outlook: Outlook, { turns, ways, facts }: Sketch): number {
    const [lastStop] = site.isDestination
      ? [site]
      : facts
          .filter(({ isDestination }) => isDestination)
          .sort((a, b) => outlook.costOfAll([b]) - outlook.costOfAll([a]));
    return turns + ways.filter(({ isStride }) => isStride).length - (lastStop ? outlook.routeTo(lastStop).length : 0);
  }

  /** The first steps of the sketch, nearest first. */
  private asSketched(goal: Way, position: Position, outlook: Outlook, sketch: Sketch): Attempt[] {
    const steps = sketch.ways
      .filter(({ isStride }) => !isStride)
      .map((way) => ({ way, distance: outlook.costOfAll(way.needs) }))
      .sort((a, b) => a.distance - b.distance);
    const attempts = steps.flatMap(({ way, distance }) =>
      distance === 0 ? this.doing(way, position, outlook, sketch) : this.approaching(way, position, outlook, sketch),
    );
    const moves = sketch.turns === 0 ? this.movesFor(goal, position.state) : [];
    const isPacked = steps.every(({ way }) => way.doing?.kind !== 'pick');
    return [
      ...moves.map((move) => () => position.after(move, this.budget)),
      ...attempts,
      ...(isPacked ? this.approaching(goal, position, outlook, sketch) : []),
    ];
  }

  private approaching({ needs }: Way, from: Position, outlook: Outlook, sketch: Sketch): Attempt[] {
    return needs
      .filter((fact) => fact.isDestination && !fact.holds(from.state))
      .map((destination) => () => this.travel(from, outlook.routeTo(destination), sketch));
  }

  private doing(way: Way, from: Position, outlook: Outlook, sketch: Sketch): Attempt[] {
    const { world, facts } = this.chart;
    if (way.doing?.kind !== 'pick' || !world.isFull(BAG, from.state)) return [() => this.take(way, from)];
    const spares = this.spares(from.state, sketch).map((thing) => this.repertoire.drop(thing));
    if (!world.isFull(from.state.room, from.state)) {
      return spares.map((drop) => () => this.take(way, from.after(drop, this.budget)));
    }
    const unload = (drop: Move, room: string): Position | undefined =>
      this.travel(from, outlook.routeTo(facts.in(room)), sketch)?.after(drop, this.budget);
    return world.room(from.state.room).exits.flatMap(({ to, leadsOutside }) => {
      return leadsOutside ? [] : spares.map((drop) => () => unload(drop, to));
    });
  }

  /** What is in the bag and not needed for this errand, with what is never needed again first. */
  private spares(state: AdventureState, sketch: Sketch): Thing[] {
    const isWanted = (thing: Thing): number => Number(this.packing.wanted?.includes(thing) ?? false);
    return this.chart.world
      .itemsAt(BAG, state)
      .filter((thing) => !sketch.luggage.some(({ luggage }) => luggage === thing))
      .sort((a, b) => isWanted(a) - isWanted(b));
  }

  /** Goes as far along the route as the real rules allow, and stops if something that it needs is taken on the way. */
  private travel(from: Position, route: readonly Way[], sketch: Sketch): Position {
    let position = from;
    for (const stride of route) {
      const next = this.take(stride, this.gather(position));
      if (!next) break;
      const isRobbed = sketch.luggage.some((fact) => fact.holds(next.previous) && !fact.holds(next.state));
      position = next;
      if (isRobbed) break;
      if (position.isWon || !stride.gives.some((fact) => this.isRoomOf(fact, next.state))) break;
    }
    return position;
  }

  private isRoomOf({ meaning }: Fact, { room }: AdventureState): boolean {
    return 'room' in meaning && meaning.room === room;
  }

  /** Picks up what would otherwise need a journey of its own, but keeps a place free for the errand. */
  private gather(from: Position): Position {
    const { world } = this.chart;
    let position = from;
    for (const thing of this.packing.handy ?? []) {
      if (!thing.isHere(position.state) || world.itemsAt(BAG, position.state).length + 1 >= world.bagHolds) continue;
      const next = position.after(this.repertoire.pick(thing), this.budget);
      if (next?.state.room === from.state.room) position = next;
    }
    return position;
  }

  /** Plays a way by the real rules. */
  private take(way: Way, from: Position | undefined): Position | undefined {
    for (const move of from ? this.movesFor(way, from.state) : []) {
      const next = from?.after(move, this.budget);
      if (next) return next;
    }
    return undefined;
  }

  private movesFor({ doing }: Way, state: AdventureState): Move[] {
    const { repertoire } = this;
    switch (doing?.kind) {
      case 'walk':
        return [repertoire.walk(doing.exit)];
      case 'pick':
        return [repertoire.pick(doing.thing)];
      case 'drop':
        return [repertoire.drop(doing.thing)];
      case 'wait':
        return [repertoire.wait];
      case 'deed':
        return doing.deed.moves(state, repertoire);
      case undefined:
        return [];
    }
  }
}
