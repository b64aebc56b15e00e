import { Companion } from '../../model/characters';
import type { Entity } from '../../model/noun';
import type { Access, Scene } from '../../model/scene';
import { BAG, type AdventureState, type Place } from '../../model/state';
import { isHolder, isItem, Thing } from '../../model/thing';
import type { World } from '../../model/world';
import type { Fact, Operator, PlayerAction } from './fact';
import type { FactTable } from './factTable';

/**
 * How an entity stands to the player. `near` is directly in their room, and `present` is where it would be seen if
 * there were light. A relation that starts with `held` counts only the ways that lead through a holder.
 */
type Relation = Access | 'present' | `held ${Access | 'present'}` | 'near' | 'carried' | 'notCarried';

/** The cost of an axiom that a plan should use only when nothing else will do. */
const LAST_RESORT = 1000;
/** Dearer than picking a thing up, so that a plan brings two things together and does not visit each in turn. */
const LEFT_LYING = 3;

/** What the rest of the graph must supply. */
interface Surroundings {
  /** The player is in the room, if only for a moment. */
  visits(room: string): Fact;
  /** The room is not dark, or there is a light in it. */
  lit(room: string): Fact;
  canTravel(entity: Entity): boolean;
  /** Called for each new fact that an entity is at a place, to add the operators that have to do with its being there. */
  onPlaced(entity: Entity, place: Place): void;
}

/**
 * The facts about where things and characters are, with the axioms that follow Scene's rules of access. Where a derived
 * fact has a test, it leaves out what is in the bag: that goes by an axiom, so that a plan shows what it must keep.
 */
export class PlaceFacts {
  private readonly places: Map<Place, Fact>[];
  private readonly relations: Map<Relation, Fact>[];
  private readonly aways = new Map<Entity, [Place, Fact][]>();
  private readonly moves = new Map<Entity, [Place, Operator][]>();

  constructor(
    private readonly world: World,
    private readonly facts: FactTable,
    private readonly surroundings: Surroundings,
  ) {
    this.places = world.entities.map(() => new Map());
    this.relations = world.entities.map(() => new Map());
  }

  /** A search may leave a thing anywhere, so the facts for where things are in a state are added as they are needed. */
  cover({ places }: AdventureState): void {
    for (const entity of this.world.entities) this.at(entity, places[entity.index]);
  }

  /** The places at which some fact speaks of an entity. */
  of(entity: Entity): ReadonlyMap<Place, Fact> {
    return this.places[entity.index];
  }

  at(entity: Entity, place: Place): Fact {
    const { facts, world } = this;
    const known = this.places[entity.index].get(place);
    if (known) return known;
    const test = ({ state }: Scene): boolean => entity.placeIn(state) === place;
    return facts.fact(`at ${entity.index} ${place}`, { kind: 'at', entity, place }, test, (fact) => {
      const relations = [...this.relations[entity.index]];
      facts.log.set(this.places[entity.index], place, fact);
      for (const [relation, related] of relations) this.derive(entity, place, relation, related);
      this.surroundings.onPlaced(entity, place);
      if (place === BAG) facts.connect([fact], [this.portable(entity)]);
      else if (world.hasRoom(place) && this.surroundings.canTravel(entity)) {
        facts.connect([this.surroundings.visits(place), this.portable(entity)], [fact], this.dropping(entity));
      }
    });
  }

  away(entity: Entity, place: Place): Fact {
    const test = ({ state }: Scene): boolean => entity.placeIn(state) !== place;
    return this.facts.fact(`away ${entity.index} ${place}`, { kind: 'away', entity, place }, test, (fact) => {
      this.facts.log.append(this.aways, entity, [place, fact]);
      for (const [to, operator] of this.moves.get(entity) ?? []) if (to !== place) this.facts.give(operator, fact);
      // Whatever has been in the bag has been away from every other place.
      this.facts.connect([this.portable(entity)], [fact], place === BAG ? this.dropping(entity) : undefined);
    });
  }

  portable(entity: Entity): Fact {
    const test = entity instanceof Companion ? (scene: Scene): boolean => entity.isFollowing(scene) : undefined;
    return this.facts.fact(`portable ${entity.index}`, { kind: 'portable', entity }, test);
  }

  arrived(entity: Entity, place: Place): Fact {
    return this.facts.fact(`arrived ${entity.index} ${place}`, { kind: 'arrived', entity, place });
  }

  carried(entity: Entity, isCarried: boolean): Fact {
    if (this.world.holders.length > 0) return this.related(entity, isCarried ? 'carried' : 'notCarried');
    return isCarried ? this.at(entity, BAG) : this.away(entity, BAG);
  }

  saysNotCarried(fact: Fact, entity: Entity): boolean {
    const { meaning } = fact;
    const isAway = meaning.kind === 'away' && meaning.entity === entity && meaning.place === BAG;
    return isAway || fact === this.relations[entity.index].get('notCarried');
  }

  related(entity: Entity, relation: Relation): Fact {
    const { facts } = this;
    const known = this.relations[entity.index].get(relation);
    if (known) return known;
    const test =
      relation === 'carried'
        ? (scene: Scene): boolean => !entity.isInBag(scene.state) && scene.isCarried(entity)
        : undefined;
    return facts.fact(`${relation} ${entity.index}`, { kind: 'derived', entity }, test, (fact) => {
      const places = [...this.places[entity.index].keys()];
      facts.log.set(this.relations[entity.index], relation, fact);
      if (entity instanceof Thing && entity.traits.doorOf) {
        for (const room of entity.traits.doorOf) facts.connect([facts.in(room)], [fact]);
        return;
      }
      for (const place of places) this.derive(entity, place, relation, fact);
      if (relation.startsWith('held') || relation === 'carried') return;
      const takesADrop = relation === 'near' || relation === 'notCarried';
      facts.connect([this.portable(entity)], [fact], takesADrop ? this.dropping(entity) : undefined);
    });
  }

  /** It can be got at by a player who is in this room, or would be seen there if it gave light. */
  within(entity: Entity, room: string, access: Access | 'present'): Fact {
    const { facts } = this;
    if (entity instanceof Thing && entity.traits.doorOf)
      return entity.traits.doorOf.includes(room) ? facts.always : facts.never;
    const test =
      access === 'present'
        ? undefined
        : (scene: Scene): boolean =>
            scene.state.room === room && !entity.isInBag(scene.state) && scene.canAccess(entity, access);
    return facts.fact(`${access} ${entity.index} in ${room}`, { kind: 'derived', entity }, test, (fact) => {
      facts.connect([this.at(entity, room), access === 'present' ? facts.always : this.surroundings.lit(room)], [fact]);
      if (isItem(entity)) facts.connect([this.at(entity, BAG)], [fact]);
      facts.connect([this.related(entity, `held ${access}`)], [fact], undefined, isItem(entity) ? LAST_RESORT : 0);
    });
  }

  /** It can be got at, by preference because it is carried. */
  brought(entity: Entity, access: Access): Fact {
    const { facts } = this;
    if (!isItem(entity)) return this.related(entity, access);
    const test = (scene: Scene): boolean => !entity.isInBag(scene.state) && scene.canAccess(entity, access);
    return facts.fact(`${access} ${entity.index} brought`, { kind: 'derived', entity }, test, (fact) => {
      facts.connect([this.at(entity, BAG)], [fact]);
      facts.connect([this.related(entity, access)], [fact], undefined, LEFT_LYING);
    });
  }

  /** Lets an operator give all that follows from its moving an entity. No place means the player's room, wherever that is. */
  move(operator: Operator, entity: Entity, place: Place | undefined): void {
    const { facts } = this;
    const { worn, aboard } = entity instanceof Thing ? entity.properties : {};
    for (const variable of [worn, aboard])
      if (variable && operator.verb !== 'pick') facts.assign(operator, variable, 0);
    if (place === undefined) {
      for (const fact of [this.portable(entity), this.related(entity, 'near')]) facts.give(operator, fact);
      return;
    }
    facts.give(operator, this.at(entity, place));
    this.facts.log.append(this.moves, entity, [place, operator]);
    for (const [from, away] of this.aways.get(entity) ?? []) if (from !== place) facts.give(operator, away);
  }

  /** The axiom by which being at a place puts an entity in a relation to the player, if it does. */
  private derive(entity: Entity, place: Place, relation: Relation, related: Fact): void {
    const { facts, world, surroundings } = this;
    if (entity instanceof Thing && entity.traits.doorOf) return;
    const holder = world.holder(place);
    const connect = (...needs: Fact[]): void => void facts.connect([...needs, this.at(entity, place)], [related]);
    const isRoom = !holder && world.hasRoom(place);
    if (relation === 'carried' || relation === 'notCarried') {
      // A plan should take the thing itself, and not the box that it is in.
      const cost = relation === 'carried' ? LAST_RESORT : 0;
      if (isHolder(holder))
        facts.connect([this.related(holder, relation), this.at(entity, place)], [related], undefined, cost);
      else if ((place === BAG) === (relation === 'carried')) connect();
    } else if (relation === 'near') {
      if (isRoom) connect(surroundings.visits(place));
    } else if (holder) {
      const own = relation.replace('held ', '') as Access | 'present';
      const gate = holder instanceof Thing ? holder.gateFor(own === 'present' ? 'sight' : own) : undefined;
      if (holder instanceof Thing || own !== 'grasp')
        connect(this.related(holder, own), gate ? facts.value(gate, 1, 1) : facts.always);
    } else if (!relation.startsWith('held')) {
      if (place === BAG) connect();
      else if (isRoom && relation === 'present') connect(surroundings.visits(place));
      else if (isRoom) connect(facts.in(place), surroundings.lit(place));
    }
  }

  private dropping(entity: Entity): PlayerAction | undefined {
    return isItem(entity)
      ? { kind: 'stock', command: { verb: this.world.verbs.verb('drop'), noun: entity } }
      : undefined;
  }
}
