import type { Name } from '../language/name';
import type { Verb } from '../language/verbs/verb';
import { stemOf, wordSet, wordsOf } from '../language/words';
import type { Character } from '../model/characters';
import type { Command } from '../model/command';
import type { Noun } from '../model/noun';
import type { Scene } from '../model/scene';
import type { Text } from '../model/text';
import type { Rule } from './rule';
import type { Rulebook } from './rulebook';

const LINKING_WORDS = wordSet('of his her its their');
/** These are in every question, so they choose none. */
const EMPTY_WORDS = wordSet(`
  about am are be can could did do does for has have how i in is it me of on please tell that this to was what when
  where which who why will with would you`);

/** Something that a character can be asked about. */
export class Topic {
  private askedStems: ReadonlySet<string> | undefined;

  constructor(
    readonly names: Name,
    readonly answer: Text,
    /** The player's side of it. A topic that has one is offered by TALK TO. */
    readonly ask?: string,
    /** For one that is more than a text. */
    readonly rule?: Rule,
  ) {}

  withRule(rule: Rule | undefined): Topic {
    return new Topic(this.names, this.answer, this.ask, rule);
  }

  isOpen(scene: Scene): boolean {
    return this.rule ? this.rule.needs.holds(scene) : this.answer.variantIn(scene) !== undefined;
  }

  /** The one command that all the ways of choosing it come to. */
  commandFor(ask: Verb, character: Noun, index: number): Command {
    return { verb: ask, noun: character, words: wordsOf(this.names.spellings[0]), topic: index };
  }

  /** How well some words fit it. One that says what it is counts for most, and one from its `ask` for least. */
  weightOf(words: readonly string[]): number {
    const { names, ask } = this;
    if (ask !== undefined && wordsOf(ask).join() === words.join()) return Infinity;
    this.askedStems ??= new Set(wordsOf(ask ?? '').map(stemOf));
    let weight = 0;
    for (const [at, word] of words.entries()) {
      if (at < words.length - 1 && LINKING_WORDS.has(word)) continue;
      const stem = stemOf(word);
      const isAsked = !EMPTY_WORDS.has(word) && this.askedStems.has(stem);
      weight += Number(names.has(stem)) + Number(names.hasHead(stem)) + Number(isAsked) / 2;
    }
    return weight;
  }
}

/** What one character can be asked about in one scene. */
export class Dialogue {
  readonly all: readonly Topic[];

  constructor(
    rulebook: Rulebook,
    character: Character,
    private readonly scene: Scene,
  ) {
    this.all = character.sortIn(scene.state) === 'body' ? [] : (rulebook.topics.get(character) ?? []);
  }

  get open(): Topic[] {
    return this.all.filter((topic) => topic.isOpen(this.scene));
  }

  /** Those that TALK TO lists, numbered from 1. */
  get offered(): Topic[] {
    return this.all.filter((topic) => topic.ask !== undefined && topic.isOpen(this.scene));
  }

  /** The open topic that some words choose, by its number or by what it is about. */
  find(words: readonly string[]): Topic | undefined {
    let best = /^\d+$/.test(words.join(' ')) ? this.offered[Number(words[0]) - 1] : undefined;
    let most = best ? Infinity : 0;
    for (const topic of this.all) {
      const weight = topic.weightOf(words);
      if (weight > most && topic.isOpen(this.scene)) [best, most] = [topic, weight];
    }
    return best;
  }

  /** Words that choose this very topic, to follow "ask someone". */
  wordsFor(topic: Topic): string {
    const name = topic.names.spellings.map(wordsOf).find((words) => this.find(words) === topic);
    const isPlain = name && !name.includes('and') && !name.includes('then');
    return isPlain ? `about ${name.join(' ')}` : String(this.offered.indexOf(topic) + 1);
  }
}
