import { wordsOf } from '../../language/words';
import type { Command } from '../../model/command';
import { phraseFor } from '../../model/naming';
import type { Noun } from '../../model/noun';
import type { Scene } from '../../model/scene';

/** From the most natural name for a noun to the one that is hardest to mistake. */
const NAMINGS: readonly ((noun: Noun, scene: Scene) => string)[] = [
  (noun) => wordsOf(noun.the.replace(/^the /i, '')).join(' '),
  phraseFor,
  (noun) => wordsOf(noun.id).join(' '),
];

type Sentences = readonly (readonly string[])[];

/** A command that a plan may hold. */
export class Move {
  constructor(
    readonly command: Command,
    /** Ways to type it, best first, with X and Y for its nouns. A world may have given a word another meaning. */
    private readonly sentences: Sentences | (() => Sentences),
  ) {}

  *phrasings(scene: Scene): Iterable<string> {
    const { noun, second } = this.command;
    for (const sentence of typeof this.sentences === 'function' ? this.sentences() : this.sentences) {
      for (const name of NAMINGS) {
        yield sentence
          .map((word) =>
            word === 'X' && noun ? name(noun, scene) : word === 'Y' && second ? name(second, scene) : word,
          )
          .join(' ');
      }
    }
  }
}
