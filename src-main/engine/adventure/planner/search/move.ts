import { wordsOf } from '../../language/words';
import type { Command } from '../../model/command';
import type { Noun } from '../../model/noun';

/** From the most natural name for a noun to the one that is hardest to mistake. */
const NAMINGS: readonly ((noun: Noun) => string)[] = [
  (noun) => wordsOf(noun.the.replace(/^the /i, '')).join(' '),
  (noun) => noun.phrase,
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

  *phrasings(): Iterable<string> {
    const { noun, second } = this.command;
    for (const sentence of typeof this.sentences === 'function' ? this.sentences() : this.sentences) {
      for (const name of NAMINGS) {
        yield sentence
          .map((word) => (word === 'X' && noun ? name(noun) : word === 'Y' && second ? name(second) : word))
          .join(' ');
      }
    }
  }
}
