import { listOf } from '../../core/text/english';
import { prose, type Passage } from '../../core/text/passage';
import { Monster, type Character } from './characters';
import type { Exit } from './exit';
import type { Noun, Thing } from './noun';
import type { Room } from './room';
import { BAG, type AdventureState } from './state';
import type { World } from './world';

/** What is around the player in one state. */
export class Scene {
  readonly room: Room;

  constructor(
    readonly world: World,
    readonly state: AdventureState,
  ) {
    this.room = world.room(state.room);
  }

  get bag(): Thing[] {
    return this.world.itemsAt(BAG, this.state);
  }

  /** The things on the floor that can be carried. */
  get items(): Thing[] {
    return this.world.itemsAt(this.room.id, this.state);
  }

  get fixtures(): Thing[] {
    return this.world.things.filter((thing) => thing.fixed && thing.isHere(this.state));
  }

  get characters(): Character[] {
    return this.world.characters.filter((character) => character.isHere(this.state));
  }

  get followers(): Character[] {
    return this.world.companions.filter((companion) => companion.isFollowing(this.state));
  }

  get livingMonster(): Character | undefined {
    return this.characters.find((character) => character instanceof Monster && !character.isBeaten(this.state));
  }

  /** All but the secret ones that are still shut. */
  get exits(): Exit[] {
    return this.room.exits.filter((exit) => exit.isApparent(this.state));
  }

  get openExits(): Exit[] {
    return this.room.exits.filter((exit) => exit.isOpen(this.state));
  }

  /** All that a command can name, in groups: where two answer to the same words, the earlier group is meant. */
  get nouns(): (readonly Noun[])[] {
    return [
      this.world.entities.filter((entity) => this.canReach(entity)),
      this.room.details,
      this.exits.map((exit) => exit.doorway),
      this.world.details,
    ];
  }

  get notes(): string[] {
    return this.room.notes.flatMap((note) => note.in(this.state) ?? []);
  }

  /** The character who has this thing, if any. */
  holderOf(noun: Noun): Character | undefined {
    const place = this.state.places.get(noun.id);
    return place === undefined ? undefined : this.world.character(place);
  }

  canReach(noun: Noun): boolean {
    const place = this.state.places.get(noun.id);
    if (place === undefined || place === BAG || place === this.room.id) return true;
    return this.world.character(place)?.isHere(this.state) ?? false;
  }

  sentenceOf(subject: Thing | Character | Exit): string {
    return subject.sentence(this.state, this.world);
  }

  /** In the order that every room is told: its description, its exits, its items, and who is in it. */
  describe(): Passage[] {
    const sentences = (subjects: readonly (Thing | Character | Exit)[]): string[] =>
      subjects.map((subject) => this.sentenceOf(subject));
    const paragraphs = [
      [this.room.description, ...this.notes, ...sentences(this.fixtures)],
      sentences(this.exits),
      sentences(this.items),
      sentences(this.characters),
    ].map((paragraph) => paragraph.filter(Boolean).join(' '));
    return [{ style: 'title', text: this.room.name }, ...paragraphs.filter(Boolean).map(prose)];
  }

  describeExits(): string {
    const ways = this.openExits.map((exit) => {
      const label = exit.labelIn(this.state, this.world);
      return label ? `${exit.direction} (${label})` : exit.direction;
    });
    return this.world.wording.of(ways.length > 0 ? 'exits' : 'no-exits', { list: listOf(ways, 'or') });
  }
}
