import type { ReplyId } from '../language/stockReplies';
import type { Verb } from '../language/verbs/verb';
import type { Blanks } from '../language/wording';
import { PREPOSITIONS, wordSet } from '../language/words';
import type { Character } from '../model/characters';
import type { Command } from '../model/command';
import { isEverywhere } from '../model/everywhere';
import { Doorway } from '../model/exit';
import type { Noun } from '../model/noun';
import type { Scene } from '../model/scene';
import { isHolder, isItem, Thing } from '../model/thing';
import { operatorFor } from '../rules/senses';
import type { Interpretation, Question } from './interpretation';
import type { Scope } from './scope';
import { verbMeantBy } from './verbSense';

const WAYS_OF_GOING = ['jump', 'shift', 'swim', 'drop'];
const TOWARDS = wordSet('in into inside on onto upon over to at');

/** Supplies what a sentence leaves out where it goes without saying, and asks for it where it does not. */
export class Omissions {
  private readonly scene: Scene;

  constructor(
    private readonly words: readonly string[],
    private readonly scope: Scope,
  ) {
    this.scene = scope.scene;
  }

  complete(command: Command): Interpretation {
    const { verb, noun, second, direction, words } = command;
    const { world } = this.scene;
    const hasRule = (): boolean => verb.family.some((id) => this.scope.rulebook.matching(id, command).length > 0);
    if (verb.id === 'move' && !direction && !noun) return this.ask('ask-where', { verb: command.word });

    if (!noun) {
      const isWay = direction && direction !== 'up' && this.scene.exits.some((exit) => exit.direction === direction);
      if (isWay && WAYS_OF_GOING.includes(verb.id) && !hasRule() && !this.scene.room.replies.has(verb.id))
        return { kind: 'understood', command: { verb: world.verbs.verb('move'), direction } };
      const [seat, ...seats] =
        verb.id === 'sit' && !hasRule() ? world.vehicles.filter((one) => this.scene.isShown(one)) : [];
      if (seat && seats.length === 0) return this.complete({ ...command, noun: seat });
      const assumed = verb.traits.assumes && !hasRule() ? this.assume(verb) : [];
      if (assumed.length === 1) return this.complete({ ...command, noun: assumed[0] });
      if (assumed.length > 1) return { ...this.ask('ask-person', { verb: this.opening(verb) }), span: [1, 1] };
      const standsAlone = verb.replies.alone !== undefined || (words && verb.replies.words !== undefined);
      if (standsAlone || hasRule() || this.scene.room.replies.has(verb.id)) return { kind: 'understood', command };
      return this.ask('ask-noun', { verb: this.opening(verb) });
    }
    const meant = hasRule() ? undefined : verbMeantBy(command, noun, this.scope);
    if (meant)
      return this.complete({
        ...command,
        verb: world.verbs.verb(meant),
        word: meant === 'give' || meant === 'put' ? command.word : undefined,
      });
    if (second?.sortIn(this.scene.state) === 'self' && ['behind', 'for'].includes(command.preposition ?? ''))
      return this.complete({ ...command, second: undefined });
    if (verb.id === 'follow' && second instanceof Doorway)
      return { kind: 'understood', command: { verb: world.verbs.verb('enter'), noun: second } };
    if (verb.id === 'put' && second && isEverywhere(noun) && noun.names.hasHead('hand') && !hasRule())
      return { kind: 'understood', command: { verb: world.verbs.verb('search'), noun: second } };
    if (command.word === 'count') return { kind: 'understood', command: { ...command, others: [] } };
    const isTarget = verb.traits.holds && verb.id !== 'wear' && !second && !isItem(noun) && TOWARDS.has(this.words[1]);
    if (isTarget && !hasRule()) return { ...this.ask('ask-noun', { verb: command.word }), span: [1, 1] };
    const operator = operatorFor(this.scene, command);
    if (operator && (verb.id !== 'unlock' || operator.command.second)) return { kind: 'understood', command };
    if (verb.id === 'talk' || verb.id === 'hello')
      return { kind: 'understood', command: { ...command, verb: world.verbs.verb('talk') } };
    if (second || hasRule() || verb.family.some((id) => noun.replies.get(id)?.in(this.scene)))
      return { kind: 'understood', command };
    return this.completeSecond(command, noun);
  }

  /** The only place here that things are put in, or on. */
  private placeFor({ verb, noun }: Command, particle: string): Noun | undefined {
    const entries = verb.family.flatMap((id) => this.scope.rulebook.forVerb(id));
    const isInside = particle === 'in';
    const takesIt = (place: Noun): boolean =>
      (isHolder(place) && (place.preposition === 'in') === isInside) ||
      entries.some(
        ({ trigger }) =>
          trigger.second === place &&
          (trigger.preposition === 'on') !== isInside &&
          trigger.matches({ noun, second: place }),
      );
    const places = this.scope.nouns[0].filter((place) => place !== noun && place instanceof Thing && takesIt(place));
    return places.length === 1 ? places[0] : undefined;
  }

  private completeSecond(command: Command, noun: Noun): Interpretation {
    const { verb } = command;
    const { world } = this.scene;
    const entries = verb.family
      .flatMap((id) => this.scope.rulebook.forVerb(id))
      .filter(({ trigger }) => trigger.noun === noun && trigger.second);
    if (verb.id === 'open' || verb.id === 'unlock') {
      const key = this.scene.bag.find((thing) =>
        entries.some(
          ({ rule, trigger }) => trigger.second === thing && rule.hasEffects && rule.needs.holds(this.scene),
        ),
      );
      if (key)
        return {
          kind: 'understood',
          command: { ...command, second: key },
          note: world.wording.of('with-tool', { thing: key }),
        };
    }
    if (['feed', 'pay', 'bribe'].includes(command.word ?? '') && noun.sortIn(this.scene.state) === 'person')
      return { ...this.ask('ask-second', { verb: command.word, thing: noun, preposition: 'with' }), lead: 'with' };
    const isKey = ['use', 'turn'].includes(verb.id) && world.things.some(({ traits }) => traits.key === noun.id);
    const [lock, ...locks] = world.things.filter(
      (one) => isKey && one.is('locked', this.scene.state) && this.scene.canReach(one),
    );
    if (lock && locks.length === 0)
      return { kind: 'understood', command: { verb: world.verbs.verb('unlock'), noun: lock, second: noun } };
    if (verb.id === 'put' && command.preposition === 'back' && isItem(noun)) {
      const home = world.thing(noun.start);
      if (!home || !this.scene.canReach(home)) return this.complete({ ...command, verb: world.verbs.verb('drop') });
      return { kind: 'understood', command: { ...command, second: home, preposition: home.preposition } };
    }
    const [recipient, ...rivals] = verb.traits.needsSecond === 'to' ? this.listeners() : [];
    if (recipient && rivals.length === 0 && isItem(noun)) {
      return {
        kind: 'understood',
        command: { ...command, second: recipient },
        note: world.wording.of('to-someone', { thing: recipient }),
      };
    }
    const particle = verb.traits.holds && isItem(noun) && !operatorFor(this.scene, command) && command.preposition;
    const place =
      (particle === 'in' || (particle === 'up' && command.word === 'hang')) && this.placeFor(command, particle);
    if (place) {
      const preposition = particle === 'in' ? 'in' : 'on';
      const note = world.wording.of('guessed', { name: `${preposition} ${place.the}` });
      return { kind: 'understood', command: { ...command, second: place, preposition }, note };
    }
    if (particle === 'in') {
      const question = this.ask('ask-second', { verb: command.word, thing: noun, preposition: 'in' });
      return this.words.at(-1) === 'in' ? question : { ...question, lead: 'in' };
    }
    const ownEntry = ['open', 'pick', 'drop', 'use', 'examine', 'read', 'throw'].includes(verb.id)
      ? undefined
      : entries.find(({ rule, trigger }) => trigger.verb === verb && rule.hasEffects && rule.needs.holds(this.scene));
    const lead = (isItem(noun) ? verb.traits.needsSecond : undefined) ?? ownEntry?.trigger.preposition;
    if (!lead) return { kind: 'understood', command };
    return { ...this.ask('ask-second', { verb: command.word, thing: noun, preposition: lead }), lead };
  }

  private assume(verb: Verb): Noun[] {
    const { livingMonster, followers, characters } = this.scene;
    if (verb.traits.assumes === 'monster') return livingMonster ? [livingMonster] : [];
    if (verb.id === 'follow' && followers.length > 0) return followers.slice(0, 1);
    const listeners = this.listeners();
    return listeners.length > 0 ? listeners : characters.slice(0, 1);
  }

  private listeners(): Character[] {
    return this.scene.characters.filter((character) => character.sortIn(this.scene.state) !== 'body');
  }

  /** The words that a question repeats: "Pick up", "Look at". */
  private opening(verb: Verb): string {
    const [first, ...rest] = this.words;
    const particles = rest.every((word) => PREPOSITIONS.has(word)) ? rest : [];
    const isShort = first.length < 3 && first !== 'go';
    return [isShort ? verb.id : first, ...particles, ...(verb.id === 'talk' && rest.length === 0 ? ['to'] : [])].join(
      ' ',
    );
  }

  private ask(reply: ReplyId, blanks: Blanks): Question {
    const end = this.words.length;
    return { kind: 'question', text: this.scene.world.wording.of(reply, blanks), span: [end, end] };
  }
}
