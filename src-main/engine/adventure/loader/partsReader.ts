import { didYouMean } from '../../core/text/spelling';
import { DIRECTION_BY_WORD } from '../language/directions';
import { looksPlural } from '../language/grammar';
import type { VerbTable } from '../language/verbTable';
import { wordSet, wordsOf } from '../language/words';
import { AllOf } from '../model/condition';
import { iconKey } from '../model/iconKey';
import { Detail } from '../model/noun';
import { Text, type Replies, type Variant } from '../model/text';
import { ConditionReader } from './conditionReader';
import type { References } from './references';
import type { ConditionsData, DetailsData, TextData } from './schema';
import type { Path, YamlFile } from './yamlFile';

const SELF = wordSet('me myself self yourself');
const PICTURE_NAME = /^[^\\/:*?"<>|.\p{C}][^\\/:*?"<>|\p{C}]*\.(?:png|jpe?g)$/iu;

export function commaList(key: string): string[] {
  return key.split(',').flatMap((name) => name.trim() || []);
}

/** Reads the small forms that occur all over World.yaml: conditions, texts, replies, details and pictures. */
export class PartsReader {
  readonly conditions: ConditionReader;
  readonly prose: Variant[] = [];
  /** The first names of the details that have been read. */
  readonly detailNames = new Set<string>();
  readonly pictures = new Map<string, number>();
  private readonly verbsRead = {
    noun: new Map<string, string | undefined>(),
    room: new Map<string, string | undefined>(),
  };

  constructor(
    readonly yaml: YamlFile,
    readonly ids: References,
    readonly verbs: VerbTable,
  ) {
    this.conditions = new ConditionReader(yaml, ids);
  }

  needs(data: ConditionsData | undefined, path: Path): AllOf {
    return this.conditions.read(data, path);
  }

  /** @param again for each text that has none of its own */
  text(data: TextData | undefined, path: Path, again?: readonly string[]): Text {
    if (data === undefined) return Text.NONE;
    const variants =
      typeof data === 'string'
        ? [{ when: AllOf.EMPTY, say: data, line: this.yaml.lineOf(path), again }]
        : data.map(({ when, say, again: own }, at) => ({
            when: this.needs(when, [...path, at, 'when']),
            say,
            line: this.yaml.lineOf([...path, at, 'say']),
            again: own === undefined ? again : [own].flat(),
          }));
    for (const variant of variants) this.prose.push(variant);
    return new Text(variants);
  }

  /** A noun's replies are for a verb done to it. A room's are for a verb by itself, or a direction with no exit. */
  replies(data: Record<string, TextData> | undefined, path: Path, owner: 'noun' | 'room'): Replies {
    const replies = new Map<string, Text>();
    for (const [key, value] of Object.entries(data ?? {})) {
      const text = this.text(value, [...path, key]);
      for (const phrase of commaList(key)) {
        const direction = owner === 'room' ? DIRECTION_BY_WORD.get(phrase) : undefined;
        const id = direction ?? this.verbOf(phrase, owner);
        if (id === undefined) this.yaml.error([...path, key], this.unknownVerb(phrase));
        else if (!replies.has(id)) replies.set(id, text);
      }
    }
    return replies;
  }

  unknownVerb(phrase: string): string {
    const { verbs } = this;
    const [first] = phrase.split(' ');
    const word = [...verbs.words].find((one) => verbs.meaningOf(one)?.id === first);
    if (word && !verbs.has(first)) return `"${first}" is a verb's id. Write one of its words here, such as "${word}".`;
    const guess = didYouMean(first, verbs.words);
    return `"${phrase}" is not a verb that the game knows.${guess} A new one goes under "verbs".`;
  }

  details(data: DetailsData | undefined, path: Path, owner: string): Detail[] {
    return Object.entries(data ?? {}).flatMap(([key, value]) => {
      const at = [...path, key];
      const [name, ...words] = commaList(key);
      if (!this.canBeTyped(name ?? key, at)) return [];
      this.detailNames.add(name);
      const isShort = typeof value === 'string' || Array.isArray(value);
      const full: Exclude<typeof value, TextData> = isShort ? { text: value } : value;
      if (full.when && owner === '') this.yaml.error([...at, 'when'], 'Only a room\'s own detail can have "when".');
      const init = {
        id: `${owner}/${name}`,
        name,
        words,
        text: this.text(full.text, isShort ? at : [...at, 'text']),
        replies: this.replies(full.replies, [...at, 'replies'], 'noun'),
        pronoun: SELF.has(name) ? ('you' as const) : looksPlural(name) ? ('they' as const) : ('it' as const),
        plural: looksPlural(name),
        proper: /^\p{Lu}/u.test(name),
        picture: this.pictureOrIcon(full, at),
        line: this.yaml.lineOf(at),
      };
      return new Detail(init, full.art, full.when && this.needs(full.when, [...at, 'when']));
    });
  }

  canBeTyped(name: string, path: Path): boolean {
    const hasWords = wordsOf(name).length > 0;
    if (!hasWords) this.yaml.error(path, `The name "${name}" has no word in it that a player could type.`);
    return hasWords;
  }

  picture(name: string | undefined, path: Path): string | undefined {
    if (name === undefined) return undefined;
    if (PICTURE_NAME.test(name)) this.pictures.set(name, this.yaml.lineOf(path));
    else this.yaml.error(path, `"${name}" must be the plain name of a .png or .jpg file in the world's own folder.`);
    return name;
  }

  /** @param path that of the noun */
  pictureOrIcon({ picture, icon }: { picture?: string; icon?: string }, path: Path): string | undefined {
    if (icon === undefined) return this.picture(picture, [...path, 'picture']);
    if (picture !== undefined) this.yaml.error([...path, 'icon'], 'Give it an "icon" or a "picture", and not both.');
    this.pictures.set(iconKey(icon), this.yaml.lineOf([...path, 'icon']));
    return iconKey(icon);
  }

  verbOf(phrase: string, owner: 'noun' | 'room'): string | undefined {
    const known = this.verbsRead[owner];
    if (!known.has(phrase)) known.set(phrase, this.readVerb(phrase, owner));
    return known.get(phrase);
  }

  private readVerb(phrase: string, owner: 'noun' | 'room'): string | undefined {
    const words = wordsOf(phrase);
    const sentences = owner === 'noun' ? [[...words, 'X'], words] : [words, [...words, 'X']];
    for (const sentence of sentences) {
      const usage = this.verbs.usagesOf(words[0]).find(({ shape }) =>
        shape.fillings(sentence, 1).some(({ X, Y, WORDS, PLACE }) => {
          const span = X ?? PLACE;
          return !Y && !WORDS && (sentence === words ? !span : span?.[0] === words.length);
        }),
      );
      if (usage) return usage.verb.id;
    }
    return this.verbs.find(phrase)?.id;
  }
}
