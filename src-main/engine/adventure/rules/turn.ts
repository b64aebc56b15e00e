import { isNoticed, type Outcome, type Step } from '../../core/game';
import { aside, prose, refusal, type Passage } from '../../core/text/passage';
import type { Direction } from '../language/directions';
import type { ReplyId } from '../language/stockReplies';
import type { Blanks } from '../language/wording';
import { describeEnding, describeRoom } from '../model/description';
import { newMemories } from '../model/memory';
import type { Moment } from '../model/moment';
import type { Entity } from '../model/noun';
import type { Room } from '../model/room';
import { Scene } from '../model/scene';
import { BAG, type AdventureState, type Place } from '../model/state';
import { NOTHING_NOTICED, tellingId, type Noticed, type Text, type Variant } from '../model/text';
import { isHolder, Thing } from '../model/thing';
import type { Variable } from '../model/variable';
import type { Ending, World } from '../model/world';
import type { Consequence } from './consequence';
import { changesBetween, type AdventureEvent } from './events';
import { Passwords } from './passwords';
import { Roaming } from './roaming';
import type { Rulebook } from './rulebook';

/** A command being carried out: the state so far, and what has been said and has happened on the way to it. */
export class Turn {
  readonly events: AdventureEvent[] = [];
  readonly passages: Passage[] = [];
  readonly moments: Moment[] = [];
  /** The consequences of rules that have happened. */
  readonly fired: Consequence[] = [];
  readonly world: World;
  state: AdventureState;
  private latestScene: Scene | undefined;
  /** The scene that the player was last told of, if it was in this turn. */
  private described: Scene | undefined;

  constructor(
    readonly rulebook: Rulebook,
    private readonly before: AdventureState,
    private readonly noticed = NOTHING_NOTICED,
  ) {
    this.world = rulebook.world;
    this.state = before;
  }

  get room(): Room {
    return this.world.room(this.state.room);
  }

  get scene(): Scene {
    if (this.latestScene?.state !== this.state) this.latestScene = new Scene(this.world, this.state);
    return this.latestScene;
  }

  get isOver(): boolean {
    return this.state.status !== 'playing';
  }

  get hasChanged(): boolean {
    return this.state !== this.before;
  }

  /** All that the player has noticed, in this turn or before it. */
  get allNoticed(): Noticed {
    return { has: (id) => this.noticed.has(id) || this.events.some((event) => isNoticed(event) && event.id === id) };
  }

  /** A copy to try something in. Nothing comes of it unless it is adopted. */
  trial(): Turn {
    return new Turn(this.rulebook, this.state, this.noticed);
  }

  adopt(trial: Turn): void {
    this.state = trial.state;
    this.events.push(...trial.events);
    this.passages.push(...trial.passages);
    this.moments.push(...trial.moments);
    this.fired.push(...trial.fired);
    this.described = trial.described ?? this.described;
  }

  say(text: string | undefined): void {
    if (text) this.passages.push(prose(text));
  }

  /** A text in the words that are due now, for whoever is about to say it. */
  recite(text: Text | undefined): string | undefined {
    const variant = text?.variantIn(this.scene);
    return variant && this.scene.fill(this.nextTelling(variant));
  }

  /** Its first words that the player has not heard, or else its last. */
  nextTelling(variant: Variant): string {
    const { say, again } = variant;
    if (!again) return say;
    let telling = 0;
    while (telling < again.length && this.noticed.has(tellingId(variant, telling))) telling++;
    this.events.push({ kind: 'noticed', id: tellingId(variant, telling) });
    return telling === 0 ? say : again[telling - 1];
  }

  tell(reply: ReplyId, blanks?: Blanks): Outcome {
    this.say(this.world.wording.of(reply, blanks));
    return 'done';
  }

  aside(reply: ReplyId, blanks?: Blanks): void {
    this.passages.push(aside(this.world.wording.of(reply, blanks)));
  }

  refuse(reply: ReplyId, blanks?: Blanks): Outcome {
    return this.refuseWith(this.world.wording.of(reply, blanks));
  }

  refuseWith(text: string): Outcome {
    this.passages.push(refusal(text));
    return 'refused';
  }

  describeRoom(): void {
    this.described = this.scene;
    this.passages.push(...describeRoom(this.scene));
  }

  update(changes: Partial<AdventureState>): void {
    this.state = { ...this.state, ...changes };
  }

  /** Nothing can be put inside itself. A vehicle that is put in another room takes its passenger along. */
  put(entity: Entity, place: Place): void {
    const { world } = this;
    if (entity.placeIn(this.state) === place || !this.scene.canNest(entity, place)) return;
    this.update({ places: this.state.places.with(entity.index, place) });
    if (!(entity instanceof Thing)) return;

    const { worn, aboard } = entity.properties;
    if (worn) this.assign(worn, 0);
    if (aboard?.isSet(this.state)) {
      if (!world.hasRoom(place)) this.assign(aboard, 0);
      else if (place !== this.state.room) this.enter(world.room(place));
    }
    if (place === BAG) this.events.push({ kind: 'picked', thing: entity.id });
    for (const thing of isHolder(entity) ? world.things : [entity]) {
      if (thing.points > 0 && this.scene.isCarried(thing)) this.award(thing.award, thing.points);
    }
  }

  assign(variable: Variable, value: number): void {
    if (variable.in(this.state) !== value) this.update({ values: this.state.values.with(variable.index, value) });
  }

  award(name: string, points: number): void {
    if (points === 0 || this.state.awards.has(name)) return;
    this.update({ awards: new Map(this.state.awards).set(name, points) });
  }

  end({ id, result }: Pick<Ending, 'id' | 'result'>): void {
    if (!this.isOver) this.update(id === result ? { status: result } : { status: result, ending: id });
  }

  /** Moves the player and whoever is following. A vehicle comes along only by an exit. */
  enter(room: Room, direction?: Direction): void {
    // A rule may have shown the player something on the way out.
    if (!direction) this.updateMemory();
    const { room: from, visited, unlit, trail } = this.state;
    const { followers, vehicle } = this.scene;
    for (const follower of followers) this.put(follower, room.id);
    const isNew = !visited.has(room.id);
    this.update({
      room: room.id,
      trail: { room: from, earlier: trail },
      visited: isNew ? new Set(visited).add(room.id) : visited,
      unlit: isNew && room.dark ? new Set(unlit).add(room.id) : unlit,
    });
    if (vehicle && direction) this.put(vehicle, room.id);
    else if (vehicle?.properties.aboard && !vehicle.isHere(this.state)) this.assign(vehicle.properties.aboard, 0);
    this.events.push({ kind: 'moved', from, to: room.id, direction });
    this.award(room.award, room.points);
  }

  /** Spends a turn, in which the rest of the world moves: first the roamers, then the rules for every turn, then fuses. */
  passTime({ hasWalkedIn = false } = {}): void {
    this.update({ turn: this.state.turn + 1 });
    this.updateMemory();
    const remembered = this.state;
    for (const roamer of this.world.roamers) if (!this.isOver) new Roaming(roamer, this).takeTurn(hasWalkedIn);
    this.rulebook.fireTimed(this);
    if (this.state !== remembered) this.updateMemory();
  }

  /** Brings what the player remembers up to date with what is in sight. */
  updateMemory(): void {
    const changes = newMemories(this.scene);
    if (changes) this.update(changes);
  }

  finish(outcome: Outcome): Step<AdventureState, AdventureEvent> {
    if (this.hasChanged) {
      this.reportChanges();
      this.tellEnding();
    }
    this.events.push(...Passwords.of(this.rulebook).noticedIn(this.passages));
    return { state: this.state, outcome, events: this.events, passages: this.passages };
  }

  private reportChanges(): void {
    const { state, scene, world } = this;
    const before = new Scene(world, this.before);
    this.events.push(...changesBetween(before, scene));
    if (!this.isOver && scene.isDark !== (this.described ?? before).isDark) {
      this.events.push({ kind: 'light', dark: scene.isDark });
      if (scene.isDark) this.tell('now-dark');
      else this.describeRoom();
    }
    if (state.awards === before.state.awards && state.places === before.state.places) return;
    const points = world.scoring.of(scene) - world.scoring.of(before);
    if (points > 0) this.events.push({ kind: 'scored', points });
    const awarded = world.scoring.awardedIn(state) - world.scoring.awardedIn(before.state);
    if (awarded > 0) this.aside('scored', { amount: world.scoring.amount(awarded) });
  }

  private tellEnding(): void {
    const ending = this.isOver ? this.world.endingOf(this.state) : undefined;
    if (!ending) return;
    this.events.push({ kind: 'ended', status: ending.result });
    if (ending.title) this.passages.push({ style: 'title', text: ending.title });
    this.passages.push({ style: 'ending', text: describeEnding(ending, this.scene) });
  }
}
