import type { Budget } from '../../../core/budget';
import { capitalise } from '../../../core/text/english';
import type { Entity } from '../../model/noun';
import type { Scene } from '../../model/scene';
import { BAG, NOWHERE, type Place } from '../../model/state';
import { Thing } from '../../model/thing';
import type { Variable } from '../../model/variable';
import type { Fact } from '../relaxation/fact';
import type { RelaxedPlanningGraph } from '../relaxation/planningGraph';
import { RelaxedReachability } from '../relaxation/reachability';

const MOST_SUSPECTS = 12;

/** Says why a game is lost, naming only what the player has seen. */
export class LossReason {
  static readonly NO_WAY = 'I have tried every way of going on from here, and none of them wins.';
  static readonly NO_ORDER =
    'In whatever order you go on, something that you need is used up, shut off or left behind before the end.';

  constructor(
    private readonly graph: RelaxedPlanningGraph,
    private readonly scene: Scene,
    private readonly reach: RelaxedReachability,
  ) {}

  /** The best reason is the one thing that, put right, would bring the win back within reach. */
  sentence(budget: Budget): string {
    const suspects = this.lacks().flatMap((fact) => {
      const sentence = this.sentenceOn(fact);
      return sentence ? { fact, sentence } : [];
    });
    // A room may be cut off only for want of a thing, which is then the better reason.
    const decisive = suspects
      .slice(0, MOST_SUSPECTS)
      .sort((a, b) => Number(a.fact.meaning.kind === 'in') - Number(b.fact.meaning.kind === 'in'))
      .find(({ fact }) => RelaxedReachability.from(this.graph, this.scene, budget, fact).canWin);
    return (decisive ?? suspects[0])?.sentence ?? 'Something that you need is out of your reach for good.';
  }

  /** What the win lacks, then what that lacks, and so on. */
  private lacks(): Fact[] {
    const lacks = new Set([this.graph.facts.won]);
    for (const { givenBy } of lacks) {
      for (const need of givenBy.flatMap(({ needs }) => needs)) if (!this.reach.reaches(need)) lacks.add(need);
    }
    return [...lacks];
  }

  private sentenceOn({ meaning }: Fact): string | undefined {
    const { world, state } = this.scene;
    if (meaning.kind === 'in' && this.isKnown(meaning.room))
      return `There is no way back to ${world.room(meaning.room).the}.`;
    if (meaning.kind === 'value') return this.sentenceOnValue(meaning.variable, meaning.least);
    const entity = meaning.kind === 'at' || meaning.kind === 'derived' ? meaning.entity : undefined;
    return entity && state.lastSeen.has(entity.id) ? this.whereabouts(entity) : undefined;
  }

  /** Only of what was so at the start, and so has been undone by the player. */
  private sentenceOnValue(variable: Variable, least: number): string | undefined {
    const { world, state } = this.scene;
    const hasChanged = variable.in(state) !== variable.domain.initial;
    if (!hasChanged || variable.kind === 'fuse') return undefined;
    const thing = variable.kind === 'locked' && least === 0 ? world.thing(variable.id) : undefined;
    if (thing && state.lastSeen.has(thing.id)) return `You can no longer unlock ${thing.the}.`;
    return 'Something that you have done has closed the way to winning for good.';
  }

  private whereabouts(entity: Entity): string | undefined {
    const { world, state } = this.scene;
    const places = this.graph.relaxer.places.of(entity);
    const isMet = ([place, fact]: [Place, Fact]): boolean =>
      this.reach.reaches(fact) &&
      (place === BAG || (world.hasRoom(place) && this.reach.reaches(this.graph.facts.in(place))));
    const isDoor = entity instanceof Thing && entity.traits.doorOf;
    if (isDoor || [...places].some(isMet) || this.reach.reaches(this.graph.relaxer.places.portable(entity)))
      return undefined;
    const place = this.scene.outermostPlace(entity) ?? NOWHERE;
    const holder = world.holderOf(entity, state);
    const is = entity.pronoun === 'they' ? 'are' : 'is';
    if (place === NOWHERE && !this.scene.keeperOf(entity))
      return `${capitalise(entity.the)} ${is} gone for good, and you needed ${objectOf(entity)}.`;
    if (holder && state.lastSeen.has(holder.id)) return `You cannot get ${entity.the} from ${holder.the}.`;
    if (holder || !this.isKnown(place)) return `${capitalise(entity.the)} ${is} out of your reach for good.`;
    return `You need ${entity.the}, and there is no way back to ${world.room(place).the} to fetch ${objectOf(entity)}.`;
  }

  private isKnown(room: string): boolean {
    return this.scene.state.visited.has(room) && !this.scene.state.unlit.has(room);
  }
}

function objectOf({ pronoun }: Entity): string {
  return { he: 'him', she: 'her', it: 'it', they: 'them', you: 'you' }[pronoun];
}
