import type { Outcome, Status, Step } from '../../core/game';
import { aside, prose, refusal, type Passage } from '../../core/text/passage';
import type { Direction } from '../language/directions';
import type { ReplyId } from '../language/stockReplies';
import type { Blanks } from '../language/wording';
import { Thing, type Entity } from '../model/noun';
import { Roamer } from '../model/roamer';
import type { Room } from '../model/room';
import { Scene } from '../model/scene';
import { BAG, NOWHERE, type AdventureState, type Place } from '../model/state';
import type { World } from '../model/world';
import type { AdventureEvent } from './events';
import { Roaming } from './roaming';
import type { Rulebook } from './rulebook';

/** A command being carried out: the state so far, and what has been said and has happened on the way to it. */
export class Turn {
  readonly events: AdventureEvent[] = [];
  readonly passages: Passage[] = [];
  readonly world: World;
  state: AdventureState;

  constructor(
    readonly rulebook: Rulebook,
    private readonly before: AdventureState,
  ) {
    this.world = rulebook.world;
    this.state = before;
  }

  get room(): Room {
    return this.world.room(this.state.room);
  }

  get scene(): Scene {
    return new Scene(this.world, this.state);
  }

  get isOver(): boolean {
    return this.state.status !== 'playing';
  }

  get hasChanged(): boolean {
    return this.state !== this.before;
  }

  /** A copy to try something in. Nothing comes of it unless it is adopted. */
  trial(): Turn {
    return new Turn(this.rulebook, this.state);
  }

  adopt(trial: Turn): void {
    this.state = trial.state;
    this.events.push(...trial.events);
    this.passages.push(...trial.passages);
  }

  say(text: string | undefined): void {
    if (text) this.passages.push(prose(text));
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
    this.passages.push(...this.scene.describe());
  }

  update(changes: Partial<AdventureState>): void {
    this.state = { ...this.state, ...changes };
  }

  put(entity: Entity, place: Place): void {
    if (entity.placeIn(this.state) === place) return;
    this.update({ places: new Map(this.state.places).set(entity.id, place) });
    if (place === BAG && entity instanceof Thing) {
      this.events.push({ kind: 'picked', thing: entity.id });
      this.award(entity.award, entity.points);
    }
  }

  setFlag(flag: string): void {
    if (!this.state.flags.has(flag)) this.update({ flags: new Set(this.state.flags).add(flag) });
  }

  award(name: string, points: number): void {
    if (points === 0 || this.state.awards.has(name)) return;
    this.update({ awards: new Map(this.state.awards).set(name, points) });
  }

  end(status: Exclude<Status, 'playing'>): void {
    if (!this.isOver) this.update({ status });
  }

  /** Moves the player, and whoever is following. */
  enter(room: Room, direction?: Direction): void {
    this.updateMemory();
    const { room: from, visited, trail } = this.state;
    for (const follower of this.scene.followers) this.put(follower, room.id);
    this.update({
      room: room.id,
      trail: { room: from, earlier: trail },
      visited: visited.has(room.id) ? visited : new Set(visited).add(room.id),
    });
    this.events.push({ kind: 'moved', from, to: room.id, direction });
    this.award(room.award, room.points);
  }

  /** Spends a turn, in which the rest of the world moves. */
  passTime(): void {
    this.update({ turn: this.state.turn + 1 });
    this.updateMemory();
    if (this.world.roamers.length === 0) return;
    for (const roamer of this.world.roamers) if (!this.isOver) new Roaming(roamer, this).takeTurn();
    this.updateMemory();
  }

  /** Brings what the player remembers up to date with what is in sight. */
  updateMemory(): void {
    const { room, places, lastSeen } = this.state;
    let updated: Map<string, Place> | undefined;
    places.forEach((place, id) => {
      const remembered = lastSeen.get(id);
      if (place === remembered) return;
      if (place === room || place === BAG) (updated ??= new Map(lastSeen)).set(id, place);
      else if ((remembered === room || remembered === BAG) && !this.isRoaming(id)) {
        (updated ??= new Map(lastSeen)).set(id, NOWHERE);
      }
    });
    if (updated) this.update({ lastSeen: updated });
  }

  finish(outcome: Outcome): Step<AdventureState, AdventureEvent> {
    if (this.hasChanged) {
      this.noteChanges();
      this.tellEnding();
    }
    return { state: this.state, outcome, events: this.events, passages: this.passages };
  }

  private isRoaming(id: string): boolean {
    const entity = this.world.character(id);
    return entity instanceof Roamer && entity.isRoaming(this.state);
  }

  private noteChanges(): void {
    const { before, state, world } = this;
    for (const character of world.characters) {
      if (character.isBeaten(state) && !character.isBeaten(before)) {
        this.events.push({ kind: 'beaten', character: character.id });
      }
    }
    for (const exit of state.room === before.room ? this.room.exits : []) {
      if (exit.isOpen(state) && !exit.isOpen(before)) this.events.push({ kind: 'opened', direction: exit.direction });
    }
    if (state.awards === before.awards && state.places === before.places) return;
    const points = world.scoring.of(state) - world.scoring.of(before);
    if (points > 0) this.events.push({ kind: 'scored', points });
    const awarded = world.scoring.awardedIn(state) - world.scoring.awardedIn(before);
    if (awarded > 0) this.aside('scored', { amount: world.scoring.amount(awarded) });
  }

  private tellEnding(): void {
    const { status } = this.state;
    if (status === 'playing') return;
    this.events.push({ kind: 'ended', status });
    this.passages.push({ style: 'ending', text: this.world.endings[status] });
  }
}
