import type { Direction } from '../../language/directions';
import { SAME_THINGS } from '../../language/thesaurus';
import { rootOf, wordsOf } from '../../language/words';
import type { Exit } from '../../model/exit';
import { wordsTellingOf } from '../../model/landmarks';
import type { Room } from '../../model/room';
import type { Scene } from '../../model/scene';
import { isItem, Thing } from '../../model/thing';
import type { Scope } from './scope';
import { bestBy } from './suitability';

/** What a word counts for, by where a room has it. */
const WEIGHT = { name: 3, exit: 2, sight: 1.5, beyond: 1.2, description: 1, direction: 1 } as const;
/** For each word of the sentence. */
const LEAST_SCORE = 0.7;

/**
 * Ranks the rooms that a sentence may be bound for by the words that it shares with each: those that the player has been
 * in, and those that they have seen an exit to. Whoever has a word for what is in a new room has been told it, or has
 * guessed what one step would show.
 */
export class Destinations {
  private readonly scene: Scene;
  private readonly exits: readonly Exit[];

  /** @param isInto whether the landmarks are to be entered, which the scenery of a known room is not by going there */
  constructor(
    private readonly landmarks: readonly string[],
    private readonly scope: Scope,
    private readonly directions: readonly Direction[] = [],
    private readonly isInto = false,
  ) {
    this.scene = scope.scene;
    this.exits = scope.rooms.exits.filter(({ leadsOutside }) => !leadsOutside);
  }

  get best(): Room | undefined {
    const { world, state } = this.scene;
    if (this.landmarks.length === 0) return undefined;
    const ids = new Set([...state.visited, ...this.exits.map(({ to }) => to)]);
    const least = Math.max(WEIGHT.description, this.landmarks.length * LEAST_SCORE);
    const rooms = [...ids].filter((id) => id !== state.room).map((id) => world.room(id));
    const likeliest = bestBy(rooms, (one) => this.scoreOf(one)).filter((one) => this.scoreOf(one) >= least);
    const distanceTo = ({ id }: Room): number =>
      world.route(state.room, id, (exit) => this.exits.includes(exit))?.length ?? Infinity;
    const [room, ...rivals] = bestBy(likeliest, (one) => -distanceTo(one));
    return rivals.length === 0 ? room : undefined;
  }

  private scoreOf(room: Room): number {
    const { world, state } = this.scene;
    const there = this.scene.from(room.id);
    const ways = this.exits.filter(({ to }) => to === room.id);
    const isNew = !state.visited.has(room.id);
    const isLit = !state.unlit.has(room.id) && !there.isDark && (isNew || !this.isInto);
    const sights = isLit
      ? [...there.details, ...world.entities.filter((one) => !isItem(one) && there.isShown(one))]
      : [];
    const rooted = (words: readonly string[]): string[] => words.map(rootOf);
    const told = rooted(ways.flatMap((exit) => this.wordsFor(exit)));
    const described = !isNew && isLit ? rooted(wordsOf(room.description)) : [];
    const beyond = isNew ? there.exits.filter(({ to }) => world.hasRoom(to) && !state.visited.has(to)) : [];
    const staying = sights.filter((one) => !this.scene.canReach(one));
    const weightOf = (root: string): number =>
      Math.max(
        Number(rooted(room.names.words).includes(root)) * WEIGHT.name,
        Number(told.includes(root)) * WEIGHT.exit,
        Number(staying.some(({ names }) => names.hasHead(root))) * WEIGHT.sight,
        Number(beyond.some(({ to }) => world.room(to).names.hasHead(root)) && this.hasRead(root)) * WEIGHT.beyond,
        Number(described.includes(root)) * WEIGHT.description,
      );
    // A synonym counts for less than the word itself.
    const weights = this.landmarks.map((root) =>
      Math.max(weightOf(root), ...SAME_THINGS.of(root).map((other) => weightOf(other) / 2)),
    );
    const score = weights.reduce((sum, weight) => sum + weight, 0);
    const isThatWay = ways.some(({ direction }) => this.directions.includes(direction));
    return score > 0 && isThatWay ? score + WEIGHT.direction : score;
  }

  /** In the opening, in a room that the player has been in, or from something that they have seen. */
  private hasRead(root: string): boolean {
    const { scene, scope } = this;
    const { world } = scene;
    const answers = scope.remembered.flatMap((one) => scope.rulebook.topics.get(one) ?? []).map(({ answer }) => answer);
    const texts = [
      world.opening,
      world.goal,
      ...scope.rooms.visited.map(({ description }) => description),
      ...[...scope.remembered.flatMap((one) => (one instanceof Thing ? [one.text, one.writing] : [])), ...answers].map(
        (text) => text.in(scene),
      ),
    ];
    return wordsOf(texts.join(' ')).some((word) => rootOf(word) === root);
  }

  /** Without "door" and "path", which every room has. */
  private wordsFor(exit: Exit): string[] {
    return wordsTellingOf(exit, this.scene.from(exit.from)).filter((word) => !exit.kindNames.includes(word));
  }
}
