import { append } from '../../core/lists';
import { Companion } from '../model/characters';
import { AtPlace, FlagIs } from '../model/condition';
import { isItem, type Entity } from '../model/noun';
import type { Roamer } from '../model/roamer';
import { BAG, HERE, type AdventureState } from '../model/state';
import type { World } from '../model/world';
import type { Rulebook } from '../rules/rulebook';
import { Facts, type Fact } from './facts';
import { Haunts } from './haunts';
import { RuleWays } from './ruleWays';
import { Way } from './way';

/**
 * Every way in which one fact can lead to another, from a given state on, in a kinder world where nothing that was
 * once true stops being true: a key that is used is still in hand, and a bag is never full.
 *
 * Whatever the engine can do has a way here that needs no more and gives no less. So, turn by turn, all that is true
 * in a real game can be reached on the chart, and what cannot be reached on the chart can never happen. The converse
 * is false, which is why a plan is only ever sketched here, and then played by the real rules.
 */
export class Chart {
  readonly facts: Facts;
  readonly deeds: readonly Way[];
  private readonly haunts: Haunts;
  private readonly rules: RuleWays;

  constructor(
    readonly rulebook: Rulebook,
    private readonly state: AdventureState,
    { withRemarks = false } = {},
  ) {
    const { world } = rulebook;
    const facts = (this.facts = new Facts(world));
    this.haunts = new Haunts(this.rulebook, state);
    this.rules = new RuleWays(this.rulebook, facts, this.haunts, withRemarks);
    this.connectRooms();
    this.rules.connectCommands();
    this.rules.connectEntries();
    for (const roamer of world.roamers) this.connectRoamer(roamer);
    for (const entity of world.entities) this.connectTaking(entity);
    // Last, because it serves all the places that the ways above speak of.
    for (const entity of world.entities) this.connectPlaces(entity);
    this.deeds = facts.ways.filter(({ deed }) => deed);
  }

  truthsIn(state: AdventureState): Fact[] {
    return this.facts.all.filter((fact) => fact.holds(state));
  }

  /** A search may leave an entity in any room, so the ways to where such entities now are belong to the state. */
  meetingsIn(state: AdventureState): Map<Fact, Way[]> {
    const { facts, world } = this;
    const meetings = new Map<Fact, Way[]>();
    for (const entity of world.entities) {
      const room = entity.placeIn(state);
      if (room === entity.placeIn(this.state) || !world.hasRoom(room)) continue;
      for (const visit of entity instanceof Companion ? [facts.in(room), facts.entered(room)] : [facts.in(room)]) {
        append(meetings, visit, new Way(-1, [visit], [facts.near(entity)]));
      }
    }
    return meetings;
  }

  private connectRooms(): void {
    const { facts, world } = this;
    const guarded = new Set<string>();
    for (const { id } of world.rooms) {
      const [inside, entered] = [facts.in(id), facts.entered(id)];
      const choices = this.rules.staying(id);
      if (choices) guarded.add(id);
      for (const needs of choices ?? []) facts.connect([entered, ...needs], [inside]);
    }
    for (const exit of world.rooms.flatMap(({ exits }) => exits).filter(({ leadsOutside }) => !leadsOutside)) {
      const { from, to, needs } = exit;
      const gives = guarded.has(to) ? [facts.entered(to)] : [facts.entered(to), facts.in(to)];
      facts.connect([facts.in(from), ...facts.meeting(needs, from)], gives, { kind: 'walk', exit });
    }
  }

  /** Mirrors Roamer.roam, but for the timing and for the roamer's hands being full. */
  private connectRoamer(roamer: Roamer): void {
    const { facts } = this;
    const { route, beatenFlag, lair } = roamer;
    const roaming = beatenFlag === undefined ? facts.always : facts.flag(beatenFlag, false);
    const beaten = beatenFlag === undefined ? facts.never : facts.flag(beatenFlag, true);
    const WAIT = { kind: 'wait' } as const;
    for (const [step, from] of route.entries()) {
      const to = route[(step + 1) % route.length];
      const gives = [facts.at(roamer, to), facts.arrived(roamer, to), facts.moved(roamer)];
      if (to !== from) facts.connect([facts.at(roamer, from), roaming], gives, WAIT);
    }
    for (const thing of roamer.steals) {
      const loot = facts.at(thing, roamer.id);
      const moved = facts.moved(thing);
      for (const room of new Set(route)) {
        const meeting = facts.either([facts.at(thing, room), facts.both(facts.at(thing, BAG), facts.in(room))]);
        if (room !== lair) facts.connect([facts.at(roamer, room), meeting, roaming], [loot, moved], WAIT);
      }
      for (const room of this.haunts.of(roamer).filter((place) => this.world.hasRoom(place))) {
        const stops = room === lair || !route.includes(room) ? facts.always : beaten;
        facts.connect([loot, facts.at(roamer, room), stops], [facts.at(thing, room), moved], WAIT);
      }
      facts.connect([loot, facts.loose(roamer)], [facts.loose(thing), moved], WAIT);
    }
  }

  private connectTaking(entity: Entity): void {
    const { facts } = this;
    const [near, loose, moved] = [facts.near(entity), facts.loose(entity), facts.moved(entity)];
    if (isItem(entity)) {
      const carried = facts.at(entity, BAG);
      facts.connect([near, ...this.rules.pickingFreely(entity)], [carried, moved], { kind: 'pick', thing: entity });
      facts.connect([carried], [moved], { kind: 'drop', thing: entity });
      facts.connect([carried], [loose]);
    } else if (entity instanceof Companion) {
      // A rule's `go` takes followers from a room that the player never stays in, so what depends on the room is waived.
      const needs = entity.follows.conditions
        .filter((one) => one instanceof FlagIs || (one instanceof AtPlace && one.place !== HERE))
        .map((condition) => facts.of(condition, true));
      facts.connect([near, ...needs], [loose, moved]);
    }
  }

  private connectPlaces(entity: Entity): void {
    const { facts, world } = this;
    const [near, loose] = [facts.near(entity), facts.loose(entity)];
    const leaving = isItem(entity) ? ({ kind: 'drop', thing: entity } as const) : undefined;
    facts.connect([loose], [near], leaving);
    for (const place of this.haunts.of(entity)) facts.at(entity, place);
    for (const room of facts.placesOf(entity).filter((place) => world.hasRoom(place))) {
      const there = facts.at(entity, room);
      const visit = entity instanceof Companion ? facts.either([facts.in(room), facts.entered(room)]) : facts.in(room);
      facts.connect([visit, there], [near]);
      facts.connect([visit, loose], [there], leaving);
    }
  }

  get world(): World {
    return this.rulebook.world;
  }
}
