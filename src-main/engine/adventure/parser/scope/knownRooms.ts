import { Fit, type Name } from '../../language/name';
import { SAME_THINGS } from '../../language/thesaurus';
import { stemOf, unquoted, rootOf, containsPhrase } from '../../language/words';
import type { Exit } from '../../model/exit';
import { wordsTellingOf } from '../../model/landmarks';
import type { Room } from '../../model/room';
import type { Scene } from '../../model/scene';
import { bestOf } from './bestFit';

/** The rooms that the player's words can refer to: those that they have been in, and those next to one. */
export class KnownRooms {
  constructor(private readonly scene: Scene) {}

  get visited(): Room[] {
    const { world, state } = this.scene;
    return [...state.visited].map((id) => world.room(id));
  }

  find(name: readonly string[]): { rooms: Room[]; fit: Fit } {
    const words = this.inOwnWords(unquoted(name));
    const seen = this.fitting(words, this.visited);
    if (seen.fit >= Fit.head) return seen;
    const unvisited = this.fitting(words, this.unvisited(words));
    return unvisited.fit >= Fit.head ? unvisited : seen;
  }

  /** Whoever has the name of one has been told it, or has guessed what one step would show. */
  findNextDoor(name: readonly string[]): Room[] {
    const { world, exits } = this.scene;
    const words = this.inOwnWords(unquoted(name));
    const rooms = new Set(exits.flatMap((exit) => (exit.leadsOutside ? [] : world.room(exit.to))));
    const isNamed = ({ names }: Room): boolean => names.fit(words.join(' '), words.map(stemOf)) >= Fit.head;
    return words.join() === 'room' ? [] : [...rooms].filter(isNamed);
  }

  /** The exit from the whole place, if the words ask for it and the player has seen it. */
  findWayOut(words: readonly string[]): Exit | undefined {
    if (!['exit', 'way out'].includes(words.join(' '))) return undefined;
    return [this.scene.room, ...this.visited]
      .flatMap((room) => room.exits)
      .find((exit) => exit.leadsOutside && exit.isApparent(this.scene));
  }

  /** The exits that the player has seen. */
  get exits(): Exit[] {
    const { scene } = this;
    return this.visited.filter(({ id }) => !scene.state.unlit.has(id)).flatMap(({ id }) => scene.from(id).exits);
  }

  /** Those that a room's text calls a "street door", say. */
  waysCalled(adjective: string, head: string): Exit[] {
    const isCalled = (exit: Exit): boolean =>
      containsPhrase(wordsTellingOf(exit, this.scene.from(exit.from)), [adjective, head]);
    return this.exits.filter(isCalled);
  }

  /** Whether one of them is in another room, and so is not the door of this one. */
  hasOtherWayCalled(adjective: string, head: string): boolean {
    const isOther = ({ from, doorway }: Exit): boolean => from !== this.scene.room.id && doorway.names.hasHead(head);
    return this.waysCalled(adjective, head).some(isOther);
  }

  /** Whether it names a room that the player could ask to go to. */
  has(name: readonly string[]): boolean {
    return this.find(name).fit >= Fit.head || this.findNextDoor(name).length > 0;
  }

  isThisOne(name: readonly string[]): boolean {
    const words = unquoted(name);
    return this.scene.room.names.fit(words.join(' '), words.map(stemOf)) >= Fit.head;
  }

  /** The rooms seen whose scenery has this name. */
  findWith(words: readonly string[]): Room[] {
    return this.visited.filter(
      (room) => !this.scene.state.unlit.has(room.id) && bestOf([room.details], unquoted(words)).length > 0,
    );
  }

  /** With the word that a room has in place of one that nothing has: "kitchenette" for "kitchen", "cellar" for "basement". */
  private inOwnWords(words: readonly string[]): readonly string[] {
    const { rooms, entities } = this.scene.world;
    const word = words.at(-1) ?? '';
    const isOwn = ({ names }: { readonly names: Name }): boolean => names.has(stemOf(word));
    const isWay = this.scene.exits.some(({ kindNames }) => kindNames.includes(word));
    if (isWay || word.length < 4 || rooms.some(isOwn) || entities.some(isOwn) || this.scene.details.some(isOwn))
      return words;
    const synonyms = SAME_THINGS.of(rootOf(word));
    const own = rooms
      .map(({ names }) => names.phrase.slice(names.phrase.lastIndexOf(' ') + 1))
      .find((head) => synonyms.includes(rootOf(head)) || (word.length > 5 && head.startsWith(word)));
    return own ? words.with(-1, own) : words;
  }

  /** The rooms, not yet seen, that lie next to one that has been, other than this one. */
  private unvisited(words: readonly string[]): Room[] {
    const { world, state, room: here } = this.scene;
    const stems = words.map(stemOf);
    const isNew = ({ leadsOutside, to }: Exit): boolean =>
      !leadsOutside && !state.visited.has(to) && !here.exitTo(to) && world.room(to).names.has(stems[0]);
    const ways = this.visited
      .filter(({ id }) => !state.unlit.has(id))
      .flatMap((room) => room.exits.filter((exit) => isNew(exit) && exit.isApparent(this.scene.from(room.id))));
    return [...new Set(ways.map(({ to }) => world.room(to)))];
  }

  private fitting(words: readonly string[], rooms: readonly Room[]): { rooms: Room[]; fit: Fit } {
    const [phrase, stems] = [words.join(' '), words.map(stemOf)];
    const fits = rooms.map((room) => ({
      room,
      fit: phrase === room.idPhrase ? Fit.whole : phrase === 'room' ? Fit.none : room.names.fit(phrase, stems),
    }));
    const fit = fits.reduce<Fit>((best, next) => (next.fit > best ? next.fit : best), Fit.none);
    return { rooms: fits.filter((each) => fit > Fit.none && each.fit === fit).map(({ room }) => room), fit };
  }
}
