import type { Budget } from '../../core/budget';
import { Companion } from '../model/characters';
import { isItem, type Entity } from '../model/noun';
import { BAG } from '../model/state';
import type { Chart } from './chart';
import type { Fact } from './facts';
import { Outlook } from './outlook';
import { Paths } from './paths';
import type { Way } from './way';

/** Past this many choices of what to carry, the bag is taken to hold everything. */
const MOST_BAGFULS = 500;

/** The facts that may be true at one point of a game. It stands for every state whose facts are all among them. */
type Case = readonly Fact[];

/**
 * A finer proof of loss than the chart alone gives. It takes the deeds and the one-way steps in every order, and
 * after each it strikes out what can no longer be true: a used key, an unset flag, the rooms left behind. Between two
 * of them anything on the chart may happen, as before. Every real game keeps within some line of these cases, so if no
 * line wins, no game does.
 */
export class Forecast {
  private readonly paths: Paths;
  private readonly turningPoints: ReadonlySet<Way>;
  /** All that a win could depend on. */
  private readonly relevant: ReadonlySet<Fact>;

  constructor(
    private readonly chart: Chart,
    private readonly budget: Budget,
  ) {
    this.paths = new Paths(chart);
    this.turningPoints = new Set(chart.facts.ways.filter((way) => way.deed ?? this.paths.isOneWay(way)));
    const relevant = new Set([chart.facts.won]);
    for (const { givenBy } of relevant) for (const { needs } of givenBy) needs.forEach((need) => relevant.add(need));
    this.relevant = relevant;
  }

  provesLoss(truths: Case): boolean {
    const { chart, budget, turningPoints } = this;
    const seen = new Set<string>();
    const lines: Iterator<Case, void>[] = [[truths].values()];
    while (lines.length > 0) {
      const { value: start } = lines[lines.length - 1].next();
      if (!start) {
        lines.pop();
        continue;
      }
      if (budget.isSpent || start.includes(chart.facts.won)) return false;
      const outlook = new Outlook(chart, start, budget, (way) => !turningPoints.has(way));
      const possible = chart.facts.all.filter((fact) => outlook.reaches(fact));
      const name = Forecast.nameOf(possible);
      if (!seen.has(name) && new Outlook(chart, start, budget).canWin) lines.push(this.sequels(possible, outlook));
      seen.add(name);
    }
    return true;
  }

  private *sequels(possible: Case, outlook: Outlook): Generator<Case, void> {
    for (const way of this.turningPoints) {
      // A deed that gives nothing that a win could use can only take facts away.
      const isUseful = way.gives.some((fact) => this.relevant.has(fact));
      if (isUseful && outlook.costOfAll(way.needs) < Infinity) yield* this.casesAfter(way, possible);
    }
  }

  /** One bit for each fact. */
  private static nameOf(facts: Case): string {
    const words = new Uint16Array(((facts.at(-1)?.index ?? 0) >> 4) + 1);
    for (const { index } of facts) words[index >> 4] |= 1 << (index & 15);
    return words.join();
  }

  private casesAfter(way: Way, before: Case): Case[] {
    const { facts, world } = this.chart;
    const arrivals = way.gives.filter(({ isDestination }) => isDestination);
    const stays = way.deed?.room === undefined ? before : [facts.in(way.deed.room)];
    const after = [
      ...before.filter((fact) => this.survives(fact, way)),
      ...way.gives.filter(({ meaning }) => meaning.kind !== 'moved'),
      ...(arrivals.length > 0 ? [] : stays.filter(({ isDestination }) => isDestination)),
      // The followers' own rules on entering are still to come in this turn.
      ...way.needs.filter(({ meaning }) => meaning.kind === 'entered'),
      ...facts.all.filter((fact) => this.isMovedFrom(fact, way)),
      // A rule may make a companion follow and then move the player, all at once.
      ...(way.deed && arrivals.length > 0 ? world.companions.map((companion) => facts.loose(companion)) : []),
    ];
    const isFinal = arrivals.length > 0 && !this.paths.canReturn(after, before);
    return isFinal ? this.bagfuls(after) : [after];
  }

  /** What follows from other facts is struck out too, and worked out afresh. */
  private survives({ meaning }: Fact, { deed, needs }: Way): boolean {
    const isMoved = (entity: Entity): boolean =>
      deed?.movedEntities.some((effect) => effect.entity === entity) ?? false;
    switch (meaning.kind) {
      case 'always':
      case 'set':
        return true;
      case 'unset':
        return !deed?.flags.includes(meaning.flag);
      case 'loose': {
        const hasFollowedIn = meaning.entity instanceof Companion && needs[0].meaning.kind === 'entered';
        return hasFollowedIn || !isMoved(meaning.entity);
      }
      case 'at':
      case 'away':
      case 'moved':
        return !isMoved(meaning.entity);
      default:
        return false;
    }
  }

  /** Whether the fact says that an entity is away from some place, and the deed may leave it so. */
  private isMovedFrom({ meaning }: Fact, { deed }: Way): boolean {
    if (meaning.kind !== 'away' || !deed) return false;
    // What is put in a full bag falls on the floor.
    return deed.movedEntities.some(
      ({ entity, to }) => entity === meaning.entity && (to !== meaning.place || to === BAG),
    );
  }

  /** Past a point of no return the player has one bagful, and the rest is left behind, where only a thief can fetch it. */
  private bagfuls(after: Case): Case[] {
    const { facts, world } = this.chart;
    const isWanted = (fact: Fact): boolean => isItem(fact.luggage) && this.relevant.has(fact);
    const things = [...new Set(after.filter(isWanted))].flatMap(({ luggage }) => luggage ?? []);
    let choices: Entity[][] = [[]];
    for (const [index, thing] of things.entries()) {
      const canSpare = (taken: Entity[]): boolean => taken.length + things.length - index > world.bagHolds;
      const taking = choices.filter((taken) => taken.length < world.bagHolds).map((taken) => [...taken, thing]);
      choices = [...taking, ...choices.filter(canSpare)];
      if (choices.length > MOST_BAGFULS) return [after];
    }
    return choices.map((taken) => {
      const left = things.filter((thing) => !taken.includes(thing));
      const gone = new Set(left.flatMap((thing) => [facts.at(thing, BAG), facts.loose(thing)]));
      return after.filter((fact) => !gone.has(fact));
    });
  }
}
