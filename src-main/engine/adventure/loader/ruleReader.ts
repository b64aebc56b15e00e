import type { Entity } from '../model/noun';
import { Rule } from '../rules/rule';
import type { EffectReader } from './effectReader';
import type { PartsReader } from './partsReader';
import { oneOrMany } from './references';
import type { RuleData } from './schema';
import { ANY_COMMAND, TriggerReader } from './triggerReader';
import type { Path } from './yamlFile';

export class RuleReader {
  private readonly triggers: TriggerReader;

  constructor(
    private readonly parts: PartsReader,
    private readonly effects: EffectReader,
    entities: ReadonlyMap<string, Entity>,
  ) {
    this.triggers = new TriggerReader(parts, entities);
  }

  /** One whose trigger names a kind becomes a rule for each thing of the kind, in which the kind means that thing. */
  rules(data: RuleData, path: Path): Rule[] {
    const { ids, yaml } = this.parts;
    if (!data.do && !data.say && !data.beats && data.end === undefined && !data.otherwise) {
      yaml.error(path, 'This rule does nothing: it needs "do", "say" or "end".');
    }
    const sentences = oneOrMany(data.on, [...path, 'on']);
    if (data.except !== undefined && !sentences.some(([sentence]) => sentence === ANY_COMMAND)) {
      yaml.error([...path, 'except'], `"except" belongs to a rule with "on: ${ANY_COMMAND}".`);
    }
    const kindsIn = (sentence: string): string[] =>
      ids.kinds.size === 0 ? [] : [...new Set(sentence.split(/\s+/).slice(1))].filter((word) => ids.kinds.has(word));
    const plain = sentences.filter(([sentence]) => kindsIn(sentence).length === 0);
    const rules = plain.length > 0 || sentences.length === 0 ? [this.rule(data, plain, path)] : [];
    for (const entry of sentences) {
      for (const bindings of this.bindingsOf(kindsIn(entry[0]), entry[1])) {
        ids.bindings = bindings;
        rules.push(this.rule(data, [entry], path));
      }
      ids.bindings = new Map();
    }
    return rules;
  }

  private rule(data: RuleData, sentences: readonly [string, Path][], path: Path): Rule {
    const { parts, effects } = this;
    const exceptions = oneOrMany(data.except, [...path, 'except']);
    return new Rule(
      sentences.flatMap(([sentence, at]) => this.triggers.read(sentence, at, exceptions) ?? []),
      parts.needs(data.needs, [...path, 'needs']),
      effects.consequence(data, path),
      data.otherwise && effects.consequence(data.otherwise, [...path, 'otherwise']),
      parts.yaml.lineOf(path),
      parts.ids.bindings.size > 0,
    );
  }

  /** Each way to choose one thing of each kind. A trigger has two nouns at most. */
  private bindingsOf(kinds: readonly string[], path: Path): Map<string, string>[] {
    const { ids } = this.parts;
    const [first = [], second] = kinds.map((kind) => (ids.kinds.get(kind) ?? []).map((id) => [kind, id] as const));
    if (!ids.canExpand(first.length * (second?.length ?? 1), path)) return [];
    return first.flatMap((one) => (second ? second.map((other) => new Map([one, other])) : new Map([one])));
  }
}
