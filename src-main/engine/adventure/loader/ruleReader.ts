import type { Span } from '../language/shape';
import { ARTICLES, PREPOSITIONS, wordsOf } from '../language/words';
import { Thing, type Entity } from '../model/noun';
import { ANYTHING, BAG, HERE, OUTSIDE, PLAYER } from '../model/state';
import { Consequence } from '../rules/consequence';
import { AwardPoints, EndGame, MoveEntity, MovePlayer, SetFlag, type Effect } from '../rules/effect';
import { ArrivalTrigger, CommandTrigger, Rule, type Slot } from '../rules/rule';
import { oneOrMany, type PartsReader } from './partsReader';
import type { EffectData, RuleData } from './schema';
import type { Path } from './yamlFile';

/** Moving belongs to exits, so that a map and a planner can trust them. */
const MOVING_VERBS = ['move', 'go-to', 'back'];

export class RuleReader {
  /** The points that rules can award, by name. */
  readonly awards = new Map<string, number>();

  constructor(
    private readonly parts: PartsReader,
    private readonly entities: ReadonlyMap<string, Entity>,
  ) {}

  rule(data: RuleData, path: Path): Rule {
    const { parts } = this;
    if (!data.do && !data.say && !data.end && !data.otherwise) {
      parts.yaml.error(path, 'This rule does nothing: it needs "do", "say" or "end".');
    }
    return new Rule(
      oneOrMany(data.on, [...path, 'on']).flatMap(([sentence, at]) => this.trigger(sentence, at) ?? []),
      parts.needs(data.needs, [...path, 'needs']),
      this.consequence(data, path),
      data.otherwise && this.consequence(data.otherwise, [...path, 'otherwise']),
      parts.yaml.lineOf(path),
    );
  }

  private consequence(data: NonNullable<RuleData['otherwise']>, path: Path): Consequence {
    const effects = (data.do ?? []).flatMap((effect, at) => this.effect(effect, [...path, 'do', at]) ?? []);
    if (data.end) effects.push(new EndGame(data.end, this.parts.yaml.lineOf([...path, 'end'])));
    return new Consequence(effects, this.parts.text(data.say, [...path, 'say']));
  }

  private effect(data: EffectData, path: Path): Effect | undefined {
    const { ids, yaml } = this.parts;
    const line = yaml.lineOf(path);
    if ('set' in data) return new SetFlag(String(data.set), line);
    if ('go' in data) return new MovePlayer(ids.room(data.go, [...path, 'go']), line);
    if ('end' in data) return new EndGame(data.end, line);
    if ('points' in data) {
      const award = `rule:${data.for}`;
      this.awards.set(award, Math.max(data.points, this.awards.get(award) ?? 0));
      return new AwardPoints(award, data.points, line);
    }
    const id = ids.entity(data.move, [...path, 'move']);
    const entity = this.entities.get(id);
    const to = ids.place(data.to, id, [...path, 'to'], HERE);
    if (to === BAG && entity instanceof Thing && entity.fixed)
      yaml.error(path, `"${id}" is fixed, and cannot go in the bag.`);
    return entity && new MoveEntity(entity, to, line);
  }

  private trigger(sentence: string, path: Path): CommandTrigger | ArrivalTrigger | undefined {
    const { ids, verbs, yaml } = this.parts;
    const written = sentence.split(/\s+/);
    if (written.length === 3 && written[1] === 'enters') {
      const who = ids.check(written[0], path, ['character'], [PLAYER]);
      return new ArrivalTrigger(who, ids.room(written[2], path, ANYTHING, ...(who === PLAYER ? [OUTSIDE] : [])));
    }
    const words = written.flatMap((word, at) => {
      if (at > 0 && this.slotOf(word)) return word;
      return ARTICLES.has(word) ? [] : wordsOf(word).join('-');
    });
    if (!verbs.has(words[0])) return void yaml.error(path, this.parts.unknownVerb(written[0]));

    const trigger = this.commandTrigger(words);
    if (trigger && MOVING_VERBS.includes(trigger.verb.id)) {
      yaml.error(path, `A rule cannot take over "${sentence}". Give the exit "needs", or use "player enters ROOM".`);
    } else if (!trigger) {
      const stranger = words.slice(1).findLast((word) => !this.slotOf(word) && !PREPOSITIONS.has(word));
      const guess =
        stranger &&
        `There is no thing or character "${stranger}".${ids.guess(stranger, ['thing', 'character'], [ANYTHING])}`;
      yaml.error(path, guess ?? `"${sentence}" is not a verb with up to two ids, such as "give fish to cat".`);
    }
    return trigger;
  }

  /** Read through the same table as the player's words, with ids for nouns. */
  private commandTrigger(words: readonly string[]): CommandTrigger | undefined {
    const slotAt = (span: Span | undefined): Slot =>
      span && span[1] - span[0] === 1 ? this.slotOf(words[span[0]]) : undefined;
    for (const { verb, shape } of this.parts.verbs.usagesOf(words[0])) {
      for (const { X, Y, PLACE, WORDS, direction } of shape.fillings(words, 1)) {
        const first = X ?? PLACE;
        if ((first && !slotAt(first)) || (Y && !slotAt(Y))) continue;
        if (direction && !first && !MOVING_VERBS.includes(verb.id)) continue;
        const sentence = words.map((word, at) => (at === first?.[0] ? 'X' : at === Y?.[0] ? 'Y' : word));
        const said = WORDS && wordsOf(words.slice(...WORDS).join(' '));
        const anyWords = said?.join() === ANYTHING;
        return new CommandTrigger(verb, slotAt(first), slotAt(Y), anyWords ? [] : said, sentence);
      }
    }
    return undefined;
  }

  private slotOf(word: string): Slot {
    return word === ANYTHING ? ANYTHING : this.entities.get(word);
  }
}
