import { didYouMean } from '../../core/text/spelling';
import { Name } from '../language/name';
import { AllOf, ValueIn } from '../model/condition';
import type { Entity } from '../model/noun';
import { Consequence } from '../rules/consequence';
import { Assign } from '../rules/effect';
import { Rule } from '../rules/rule';
import { Topic } from '../rules/topic';
import { TopicTrigger } from '../rules/trigger';
import type { EffectReader } from './effectReader';
import { commaList, type PartsReader } from './partsReader';
import { oneOrMany } from './references';
import type { CharacterData, TopicData } from './schema';
import type { Path } from './yamlFile';

const namesIn = (key: string): string[] => (commaList(key).length > 0 ? commaList(key) : [key]);

/** Reads the topics of one character, or of a thing that talks. */
export class TopicReader {
  private readonly topics: Topic[] = [];

  constructor(
    private readonly parts: PartsReader,
    private readonly effects: EffectReader,
    private readonly entities: ReadonlyMap<string, Entity>,
    private readonly speaker: Entity,
    private readonly data: Pick<CharacterData, 'topics'>,
  ) {}

  read(path: Path): Topic[] {
    for (const [key, topic] of Object.entries(this.data.topics ?? {}))
      this.topics.push(...this.topicsOf(new Name(namesIn(key)), topic, [...path, 'topics', key]));
    return this.topics;
  }

  private topicsOf(names: Name, data: TopicData, path: Path): Topic[] {
    const { parts, speaker } = this;
    if (typeof data === 'string' || Array.isArray(data)) {
      const answer = parts.text(data, path, []);
      return answer.variants.map((variant, at) => {
        const { ask, after } = typeof data === 'string' ? { ask: undefined, after: undefined } : data[at];
        return new Topic({ names, answer, variant, ask, after: this.after(after, [...path, at, 'after']) });
      });
    }
    const changesGame = data.do !== undefined || data.end !== undefined || data.once === true;
    const again = [data.again ?? []].flat();
    const { conditions } = parts.needs(data.needs, [...path, 'needs']);
    const { effects, text, beats } = this.effects.consequence(data, path, again);
    const asked = data.once ? [parts.ids.variables.declare('asked', `${speaker.id}/${names.spellings[0]}`)] : [];
    const isOnlyText = !changesGame && conditions.length === 0 && typeof data.say === 'string';
    const rule = isOnlyText
      ? undefined
      : new Rule(
          [new TopicTrigger(speaker, this.topics.length)],
          new AllOf([...conditions, ...asked.map(ValueIn.unset)]),
          new Consequence([...asked.map((variable) => new Assign(variable, 1)), ...effects], text, beats),
          undefined,
          parts.yaml.lineOf(path),
        );
    return [new Topic({ names, answer: text, rule, ask: data.ask, after: this.after(data.after, [...path, 'after']) })];
  }

  private after(data: string | string[] | undefined, path: Path): string[] {
    if (data === undefined) return [];
    const own = Object.keys(this.data.topics ?? {}).map((key) => namesIn(key)[0]);
    return oneOrMany(data, path).map(([name, at]) => {
      if (own.includes(name) || this.entities.has(name)) return name;
      const guess = didYouMean(name, [...own, ...this.entities.keys()]);
      const cause = `"${name}" is not the first name of a topic of "${this.speaker.id}", nor a thing or character.`;
      this.parts.yaml.error(at, cause + guess);
      return name;
    });
  }
}
