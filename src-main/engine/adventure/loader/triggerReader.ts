import { DIRECTION_BY_WORD } from '../language/directions';
import type { Span } from '../language/shape';
import { ARTICLES, PREPOSITIONS, wordSet, wordsOf } from '../language/words';
import { Entity } from '../model/noun';
import { ANYTHING, OUTSIDE, PLAYER } from '../model/state';
import { isHolder, Thing } from '../model/thing';
import { senseOf } from '../rules/senses';
import { hasOperator, OPERATOR_VERBS } from '../rules/stockOperators';
import {
  AfterTrigger,
  AnyCommandTrigger,
  ArrivalTrigger,
  CommandTrigger,
  EveryTurnTrigger,
  FuseTrigger,
  type CommandPattern,
  type Slot,
  type Trigger,
} from '../rules/trigger';
import type { PartsReader } from './partsReader';
import type { Path } from './yamlFile';

export const ANY_COMMAND = 'any command';

/** Moving belongs to exits, so that a map and a planner can trust them. */
const MOVING_VERBS = ['move', 'go-to', 'back'];
/** A rule on these words is about a lamp's switch. One on "burn lamp" is not. */
const LIGHTING_WORDS = wordSet('light relight illuminate kindle ignite');

/** Reads the sentences under `on` and `except`, through the same table as the player's words. */
export class TriggerReader {
  constructor(
    private readonly parts: PartsReader,
    private readonly entities: ReadonlyMap<string, Entity>,
  ) {}

  read(sentence: string, path: Path, exceptions: readonly [string, Path][]): Trigger | undefined {
    const { ids, verbs } = this.parts;
    const written = sentence.split(/\s+/);
    const [first, ...rest] = written;
    if (written.length === 3 && written[1] === 'enters') {
      const who = ids.check(first, path, ['character'], [PLAYER]);
      return new ArrivalTrigger(who, ids.room(written[2], path, ANYTHING, ...(who === PLAYER ? [OUTSIDE] : [])));
    }
    // A world may have a verb of its own by any of these names.
    const isKeyword = !verbs.has(first);
    if (
      rest.join(' ') === 'runs out' &&
      (isKeyword || ids.declared.fuse.has(first) || !this.commandTrigger(this.wordsOf(written), false))
    )
      return new FuseTrigger(ids.fuse(first, path));
    if (isKeyword && sentence === 'every turn') return new EveryTurnTrigger();
    if (isKeyword && sentence === ANY_COMMAND)
      return new AnyCommandTrigger(exceptions.flatMap((entry) => this.exception(...entry)));
    if (isKeyword && first === 'after' && rest.length > 0) return this.after(rest, path);
    return this.command(written, path, false);
  }

  private after(written: readonly string[], path: Path): AfterTrigger | undefined {
    const trigger = this.command(written, path, true);
    if (!trigger) return undefined;
    const { verb, noun, second } = trigger;
    const operatorVerb = OPERATOR_VERBS.find((id) => id === verb.id);
    const fits = verb.id !== 'put' || !(second instanceof Entity) || isHolder(second);
    const canSucceed = operatorVerb
      ? noun === ANYTHING || (noun instanceof Thing && hasOperator(operatorVerb, noun) && fits)
      : ['wait', 'pour'].includes(verb.id) || (verb.traits.passive && verb.id !== 'ask');
    if (!canSucceed) {
      const cure = verb.id === 'ask' ? 'Give the topic a "do"' : 'Leave out "after", and the rule will be the action';
      this.parts.yaml.error(
        path,
        `"${written.join(' ')}" does nothing by itself, so nothing can come after it. ${cure}.`,
      );
    }
    return new AfterTrigger(trigger);
  }

  private command(written: readonly string[], path: Path, isAfter: boolean): CommandTrigger | undefined {
    const { ids, verbs, yaml } = this.parts;
    const sentence = written.join(' ');
    const words = this.wordsOf(written);
    const walking = `A rule cannot take over "${sentence}". Give the exit "needs", or use "player enters ROOM".`;
    if (!verbs.has(words[0]))
      return void yaml.error(path, DIRECTION_BY_WORD.has(words[0]) ? walking : this.parts.unknownVerb(written[0]));

    const trigger = this.commandTrigger(words, isAfter);
    if (trigger && MOVING_VERBS.includes(trigger.verb.id)) return void yaml.error(path, walking);
    if (!trigger) {
      const stranger = words.slice(1).findLast((word) => !this.slotOf(word) && !PREPOSITIONS.has(word));
      const cure = (id: string): string =>
        ids.isDetail(id)
          ? ' A rule cannot name one of a room\'s "details". Make it a thing, with "fixed: true".'
          : ids.guess(id, ['thing', 'character', 'kind'], [ANYTHING]);
      const guess = stranger && `There is no thing or character "${stranger}".${cure(stranger)}`;
      yaml.error(path, guess ?? `"${sentence}" is not a verb with up to two ids, such as "give fish to cat".`);
    }
    return trigger;
  }

  /** A direction, a verb whatever follows it, or a whole command. */
  private exception(sentence: string, path: Path): CommandPattern[] {
    const { ids, verbs, yaml } = this.parts;
    const written = sentence.split(/\s+/);
    const kind = written.findIndex((word, at) => at > 0 && ids.kinds.has(word));
    if (kind > 0)
      return ids.things(written[kind], path).flatMap((id) => this.exception(written.with(kind, id).join(' '), path));
    const words = this.wordsOf(written);
    const direction = DIRECTION_BY_WORD.get(words[words.length - 1]);
    const isWalking = words.length === 1 || (words.length === 2 && this.parts.verbOf(words[0], 'room') === 'move');
    if (direction && isWalking) return [{ verb: verbs.verb('move'), direction }];
    if (words.slice(1).some((word) => this.slotOf(word))) {
      const trigger = this.command(written, path, false);
      return trigger ? [trigger.command()] : [];
    }
    const id = this.parts.verbOf(words.join(' '), words.length === 1 ? 'room' : 'noun');
    if (id === undefined) yaml.error(path, this.parts.unknownVerb(sentence));
    const meant = { burn: ['switch-on'], extinguish: ['switch-off'] }[id ?? ''] ?? [];
    return id === undefined ? [] : [id, ...meant].map((one) => ({ verb: verbs.verb(one) }));
  }

  private wordsOf(written: readonly string[]): string[] {
    return written.flatMap((word, at) => {
      if (at > 0 && this.slotOf(word)) return word;
      return ARTICLES.has(word) ? [] : wordsOf(word).join('-');
    });
  }

  private commandTrigger(words: readonly string[], isAfter: boolean): CommandTrigger | undefined {
    const { verbs } = this.parts;
    const slotAt = (span: Span | undefined): Slot =>
      span && span[1] - span[0] === 1 ? this.slotOf(words[span[0]]) : undefined;
    for (const { verb, shape } of verbs.usagesOf(words[0])) {
      for (const { X, Y, PLACE, WORDS, direction } of shape.fillings(words, 1)) {
        const first = X ?? PLACE;
        if ((first && !slotAt(first)) || (Y && !slotAt(Y))) continue;
        // "Say dough" is a password even where a thing has that id, but "answer phone" is about the phone.
        if (verb.id === 'say' && first && !Y && words.length === 2 && words[0] !== 'answer' && words[1] !== ANYTHING)
          continue;
        if (verb.id === 'say' && words.length > 1 && !first && !WORDS) continue;
        if (direction && !first && !MOVING_VERBS.includes(verb.id)) continue;
        const sentence = words.map((word, at) => (at === first?.[0] ? 'X' : at === Y?.[0] ? 'Y' : word));
        const said = WORDS && wordsOf(words.slice(...WORDS).join(' '));
        const anyWords = said?.join() === ANYTHING || (verb.id === 'dial' && said?.join() === 'number');
        const noun = slotAt(first);
        const isAnotherName = isAfter || verb.id === 'extinguish' || LIGHTING_WORDS.has(words[0]);
        const meant = isAnotherName && noun !== ANYTHING ? verbs.verb(senseOf(verb.id, noun)) : verb;
        return new CommandTrigger(meant, noun, slotAt(Y), anyWords ? [] : said, sentence);
      }
    }
    return undefined;
  }

  private slotOf(word: string): Slot {
    return word === ANYTHING ? ANYTHING : this.entities.get(this.parts.ids.bindings.get(word) ?? word);
  }
}
