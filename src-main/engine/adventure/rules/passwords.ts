import type { NoticedEvent } from '../../core/game';
import type { Passage } from '../../core/text/passage';
import { wordsOf } from '../language/words';
import type { Command } from '../model/command';
import type { Rulebook } from './rulebook';

const KNOWN = new WeakMap<Rulebook, Passwords>();

/** The words and numbers that do something when they are said, asked about or dialled. A hint must not give one away. */
export class Passwords {
  private readonly phrases: ReadonlySet<string>;

  private constructor({ commandEntries, topics }: Rulebook) {
    const said = commandEntries.flatMap(({ rule, trigger }) =>
      rule.hasEffects && trigger.words ? [trigger.words] : [],
    );
    const unoffered = [...topics.values()].flat().filter(({ rule, ask }) => rule?.hasEffects && ask === undefined);
    const asked = unoffered.map(({ names }) => wordsOf(names.spellings[0]));
    this.phrases = new Set([...said, ...asked].map((words) => words.join(' ')).filter(Boolean));
  }

  static of(rulebook: Rulebook): Passwords {
    const passwords = KNOWN.get(rulebook) ?? new Passwords(rulebook);
    KNOWN.set(rulebook, passwords);
    return passwords;
  }

  /** What stands for it among the things that the player has noticed. */
  static idOf(phrase: string): string {
    return `password:${phrase}`;
  }

  usedBy({ words = [] }: Command): string | undefined {
    return this.within(words.join(' '))[0];
  }

  within(text: string): string[] {
    const words = ` ${wordsOf(text).join(' ')} `;
    return [...this.phrases].filter((phrase) => words.includes(` ${phrase} `));
  }

  noticedIn(passages: readonly Passage[]): NoticedEvent[] {
    if (this.phrases.size === 0) return [];
    const phrases = this.within(passages.map(({ text }) => text).join(' '));
    return phrases.map((phrase) => ({ kind: 'noticed', id: Passwords.idOf(phrase) }));
  }
}
