import type { Pronoun } from '../language/wording';
import type { Command } from '../model/command';
import type { Noun } from '../model/noun';
import type { Scene } from '../model/scene';
import { isItem } from '../model/thing';

const PRONOUNS: ReadonlyMap<string, Pronoun> = new Map(
  Object.entries({
    it: 'it',
    that: 'it',
    this: 'it',
    them: 'they',
    those: 'they',
    these: 'they',
    him: 'he',
    her: 'she',
  }),
) as ReadonlyMap<string, Pronoun>;

export const isPronoun = (word: string): boolean => PRONOUNS.has(word);

/** What IT, THEM, HIM and HER stand for. */
export class Pronouns {
  private readonly meanings = new Map<Pronoun, Noun[]>();
  private room: string | undefined;

  /** Whom the player last spoke to. */
  listener: Noun | undefined;

  note({ verb, noun, others = [], second }: Command, scene: Scene): void {
    if (!noun) return;
    this.room = scene.room.id;
    if (verb.id === 'talk' || verb.id === 'ask') this.listener = noun;
    if (second) this.meanings.set(second.pronoun, [second]);
    const latest = others.findLast(isItem) ?? noun;
    this.meanings.set(latest.pronoun, [latest]);
    if (others.length > 0) this.meanings.set('they', [noun, ...others]);
  }

  /** @returns nothing for a word that is no pronoun, and an empty list for one that has no clear meaning */
  meaning(word: string, scene: Scene): Noun[] | undefined {
    const pronoun = PRONOUNS.get(word);
    if (!pronoun) return undefined;
    const named = this.meanings.get(pronoun) ?? [];
    const isPerson = pronoun === 'he' || pronoun === 'she';
    const isAtHand = named.length > 0 && named.every((noun) => scene.nouns.some((group) => group.includes(noun)));
    if (isAtHand && (this.room === scene.room.id || !isPerson)) return named;

    // Nothing fitting has been named here, so it is whatever the room has just told of.
    const { livingMonster, characters, items } = scene;
    if (livingMonster?.pronoun === pronoun) return [livingMonster];
    const shown = [...characters, ...items].filter((noun) => noun.pronoun === pronoun);
    const alive = shown.filter((noun) => noun.sortIn(scene.state) !== 'body');
    if (shown.length === 1 || alive.length === 1) return shown.length === 1 ? shown : alive;
    return pronoun === 'they' && items.length > 1 ? items : named;
  }
}
