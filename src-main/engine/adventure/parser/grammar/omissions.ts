import { DIRECTION_BY_WORD, type Direction } from '../../language/directions';
import type { ReplyId } from '../../language/stockReplies';
import type { Verb } from '../../language/verbs/verb';
import type { Blanks } from '../../language/wording';
import { PREPOSITIONS, wordSet, stemOf } from '../../language/words';
import { Character } from '../../model/characters';
import type { Command } from '../../model/command';
import type { Noun } from '../../model/noun';
import type { Scene } from '../../model/scene';
import { isHolder, isItem, Thing } from '../../model/thing';
import type { RuleEntry } from '../../rules/rulebook';
import { operatorFor } from '../../rules/senses';
import type { Pronouns } from '../scope/pronouns';
import type { Scope } from '../scope/scope';
import type { Interpretation, Question } from './interpretation';
import { namesakeOf, senseOfCommand } from './verbSense';

/** Each of these says that a thing has a place of its own. */
const FITTING_WORDS = wordSet('fit install insert replace change load slot mount');
const CLOTHES = wordSet('hat cap crown wig coat cloak jacket scarf mask glasses boots shoes gloves');
const WAYS_OF_GOING = ['jump', 'shift', 'swim', 'drop'];
const DEPTHS = new Map<string, Direction>([
  ['dive', 'down'],
  ['surface', 'up'],
]);
const COMPLETE_WITH_ONE = ['open', 'pick', 'drop', 'use', 'examine', 'read', 'throw'];
const REFLEXIVES = wordSet('myself self yourself');
const TOWARDS = wordSet('in into inside on onto upon over to at');

/** Supplies what a sentence leaves out where it goes without saying, and asks for it where it does not. */
export class Omissions {
  private readonly scene: Scene;

  constructor(
    private readonly words: readonly string[],
    private readonly scope: Scope,
    private readonly pronouns: Pronouns,
  ) {
    this.scene = scope.scene;
  }

  complete(command: Command): Interpretation {
    const { verb, noun, second, direction } = command;
    // What an author says to ROW by itself is no answer to "row north".
    const isUnderWay =
      verb.id === 'ride' &&
      direction &&
      this.scene.room.exit(direction) &&
      (this.scene.vehicle ?? noun instanceof Character);
    if (isUnderWay && !this.scope.rulebook.hasDueRule('ride', command, this.scene))
      return understood({ verb: this.verb('move'), direction });
    if (!noun) return this.supplyNoun(command);
    const pouring = verb.id === 'pour' && !second && command.preposition === 'in' && this.supplyReceiver(command, noun);
    if (pouring) return pouring;
    const applying = second ? undefined : this.supplyNamesake(command, noun);
    if (applying) return understood(applying);
    const hasRule = this.hasRule(command);
    // "Hug me" may be said to someone, but "hug myself" is not.
    const isReflexive =
      !second && this.words.some((word) => REFLEXIVES.has(word)) && noun.sortIn(this.scene.state) === 'self';
    const meant = hasRule || isReflexive ? undefined : senseOfCommand(command, noun, this.scope);
    if (meant) return this.complete(meant);
    // "Pour some into the pan" names only where it is to go.
    const isTarget = verb.traits.holds && verb.id !== 'wear' && !second && !isItem(noun) && TOWARDS.has(this.words[1]);
    if (isTarget && !hasRule) return { ...this.ask('ask-noun', { verb: command.word }), span: [1, 1] };
    const operator = operatorFor(this.scene, command);
    if (operator && (verb.id !== 'unlock' || operator.command.second)) return understood(command);
    if (verb.id === 'talk' || verb.id === 'hello') return understood({ ...command, verb: this.verb('talk') });
    if (second || hasRule || verb.family.some((id) => noun.replies.get(id)?.in(this.scene))) return understood(command);
    return (
      this.supplyTool(command, noun) ??
      this.supplyFilling(command, noun) ??
      this.supplyLock(command, noun) ??
      this.supplyRecipient(command, noun) ??
      this.supplyPlace(command, noun) ??
      this.askForSecond(command, noun) ??
      understood(command)
    );
  }

  private supplyNoun(command: Command): Interpretation {
    const { verb, direction, words } = command;
    const { scene } = this;
    if (verb.id === 'move' && !direction && this.words.length > 1) {
      const stated = DIRECTION_BY_WORD.get(this.words[this.words.length - 1]);
      if (this.words.includes('back')) return understood({ verb: this.verb('back'), direction: stated });
      if (stated) return understood({ ...command, direction: stated });
    }
    if (verb.id === 'move' && !direction) return this.ask('ask-where', { verb: command.word });
    const isWay = direction && direction !== 'up' && scene.exits.some((exit) => exit.direction === direction);
    const isDue = this.scope.rulebook.hasDueRule(verb.id, command, scene);
    const hasReply = scene.room.replies.has(verb.id);
    if (isWay && WAYS_OF_GOING.includes(verb.id) && !hasReply && !isDue)
      return understood({ verb: this.verb('move'), direction });
    if (this.hasRule(command)) return understood(command);
    const [book] =
      command.word === 'look' && words
        ? [
            ...this.scope.nouns[0].filter((noun) => this.hasRule({ verb: this.verb('read'), noun, words })),
            ...scene.bag.filter(({ names, writing }) => names.hasHead('book') && writing.in(scene)),
          ]
        : [];
    if (book)
      return understood(
        { verb: this.verb('read'), noun: book, words },
        this.say('guessed', { name: `in ${book.the}` }),
      );
    // "Look up the tree."
    const [sight] = command.word === 'look' && words ? this.scope.find(words) : [];
    if (sight) return understood({ verb: this.verb('examine'), noun: sight });
    const namesake = namesakeOf(command, this.scope);
    if (namesake) return understood({ ...command, noun: namesake });
    if (verb.id === 'jump' && scene.vehicle && ['off', 'out', 'down'].includes(command.preposition ?? ''))
      return understood({ verb: this.verb('leave') });
    const depth = DEPTHS.get(command.word ?? '');
    if (depth && !direction && !hasReply && scene.exits.some((exit) => exit.direction === depth))
      return understood({ verb: this.verb('move'), direction: depth });
    const seats = verb.id === 'sit' ? scene.world.vehicles.filter((one) => scene.isShown(one)) : [];
    const assumed = verb.traits.assumes ? this.assume(verb) : seats.length === 1 ? seats : [];
    if (assumed.length === 1) return this.complete({ ...command, noun: assumed[0] });
    if (assumed.length > 1) return { ...this.ask('ask-person', { verb: this.opening(verb) }), span: [1, 1] };
    const standsAlone = verb.replies.alone !== undefined || (words && verb.replies.words !== undefined);
    const target = standsAlone && !hasReply && !words && this.onlyTargetOf(verb);
    if (target) return understood({ ...command, noun: target }, this.say('guessed', { name: target.theFull }));
    return standsAlone || hasReply ? understood(command) : this.ask('ask-noun', { verb: this.opening(verb) });
  }

  /** SADDLE PONY, where a rule puts the saddle in hand on the pony, and no rule has those very words. */
  private supplyNamesake({ verb, word = '' }: Command, noun: Noun): Command | undefined {
    const { scene, rulebook } = this.scope;
    const tool =
      word === verb.id ? undefined : scene.bag.find((thing) => thing !== noun && thing.names.hasHead(stemOf(word)));
    if (!tool || rulebook.matching(verb.id, { noun }).some(({ trigger }) => trigger.sentence[0] === word))
      return undefined;
    return rulebook
      .forVerb('put')
      .find(({ trigger }) => trigger.noun === tool && trigger.second === noun)
      ?.trigger.command();
  }

  /** KNOCK, where there is one door that a rule has it for. */
  private onlyTargetOf(verb: Verb): Noun | undefined {
    const entries =
      verb.traits.passive || ['attack', 'dig', 'enter', 'climb', 'leave'].includes(verb.id)
        ? []
        : this.scope.rulebook.forVerb(verb.id);
    const isTarget = (thing: Thing): boolean =>
      entries.some(
        ({ rule, trigger }) => trigger.noun === thing && !trigger.second && !trigger.words && !rule.consequence.ending,
      );
    const [target, ...rivals] = this.scene.world.things.filter(
      (thing) => isTarget(thing) && thing.fixed && this.scene.canReach(thing),
    );
    return rivals.length === 0 ? target : undefined;
  }

  /** OPEN DOOR or CHOP TREE, with what a rule does it with in hand. What to take a thing with, or fight with, is a puzzle. */
  private supplyTool(command: Command, noun: Noun): Interpretation | undefined {
    const { verb } = command;
    if (verb.traits.holds || ['pick', 'use', 'attack'].includes(verb.id) || noun instanceof Character) return undefined;
    const entries = this.entriesWithSecond(verb, noun).filter(
      ({ rule, trigger }) =>
        ['open', 'unlock'].includes(verb.id) ||
        (trigger.verb === verb && trigger.preposition === 'with' && !rule.consequence.ending),
    );
    const tool = this.scene.bag.find((thing) => entries.some(({ trigger }) => trigger.second === thing));
    return tool && understood({ ...command, second: tool }, this.say('with-tool', { thing: tool }));
  }

  /** LOAD CAMERA, with what a rule puts in it in hand. */
  private supplyFilling({ verb }: Command, holder: Noun): Interpretation | undefined {
    const { scene, rulebook } = this.scope;
    const [putting, ...rivals] = (verb.id === 'fill' ? rulebook.forVerb('put') : [])
      .filter(({ rule, trigger }) => trigger.second === holder && trigger.preposition === 'in' && rule.isDueIn(scene))
      .map(({ trigger }) => trigger.command())
      .filter(({ noun }) => noun && scene.isCarried(noun));
    const isPlain = putting && rivals.every(({ noun }) => noun === putting.noun);
    return isPlain ? understood(putting, this.say('with-tool', { thing: putting.noun })) : undefined;
  }

  /** USE KEY, where only one thing is locked. */
  private supplyLock({ verb }: Command, key: Noun): Interpretation | undefined {
    const { world, state } = this.scene;
    if (!['use', 'turn'].includes(verb.id)) return undefined;
    const unlockings = this.scope.rulebook.forVerb('unlock').map(({ trigger }) => trigger.command());
    const [unlocking, ...rivals] = unlockings.filter(
      ({ noun, second }) => second === key && noun && this.scene.canReach(noun),
    );
    if (unlocking && key.names.hasHead('key') && rivals.every(({ noun }) => noun === unlocking.noun))
      return understood(unlocking);
    if (!world.things.some(({ traits }) => traits.key === key.id)) return undefined;
    const locks = world.things.filter((one) => one.is('locked', state) && this.scene.canReach(one));
    return locks.length === 1 ? understood({ verb: this.verb('unlock'), noun: locks[0], second: key }) : undefined;
  }

  private supplyRecipient(command: Command, noun: Noun): Interpretation | undefined {
    if (command.verb.traits.needsSecond !== 'to' || !isItem(noun)) return undefined;
    const takers = this.entriesWithSecond(command.verb, noun).flatMap(({ trigger }) => trigger.command().second ?? []);
    const listeners: Noun[] = this.listeners();
    const [second, ...rivals] =
      listeners.length > 0 ? listeners : new Set(takers.filter((one) => this.scene.canReach(one)));
    if (!second || rivals.length > 0) return undefined;
    return understood({ ...command, second }, this.say('to-someone', { thing: second }));
  }

  /** PUT IT BACK, DROP IT IN and HANG IT UP. */
  private supplyPlace(command: Command, noun: Noun): Interpretation | undefined {
    const { verb, word, preposition: particle } = command;
    if (!isItem(noun)) return undefined;
    // "Sew the buttons on."
    const [only, ...others] =
      particle === 'on' || particle === 'in'
        ? this.entriesWithSecond(verb, noun)
            .filter(
              ({ trigger }) =>
                trigger.sentence[0] === word && word !== 'put' && [particle, 'to'].includes(trigger.preposition ?? ''),
            )
            .map(({ trigger }) => trigger.command())
        : [];
    if (only?.second && others.length === 0 && this.scene.canReach(only.second))
      return understood(only, this.say('guessed', { name: `${particle} ${only.second.the}` }));
    // "Put the kettle on."
    const isSetOn =
      verb.id === 'wear' &&
      word === 'put' &&
      this.words.at(-1) === 'on' &&
      !command.others?.length &&
      !noun.properties.worn &&
      !noun.names.words.some((name) => CLOTHES.has(name));
    const [setting, ...more] = (isSetOn ? this.scope.rulebook.forVerb('put') : [])
      .filter(({ trigger }) => trigger.noun === noun && trigger.preposition === 'on')
      .map(({ trigger }) => trigger.command());
    if (setting?.second && more.length === 0 && this.scene.canReach(setting.second))
      return understood(setting, this.say('guessed', { name: `on ${setting.second.the}` }));
    if (!verb.traits.holds) return undefined;
    const [fitting, ...rivals] =
      FITTING_WORDS.has(word ?? '') || (word === 'hang' && !particle) || (particle === 'back' && word !== 'put')
        ? this.entriesWithSecond(verb, noun)
            .map(({ trigger }) => trigger.command())
            .filter(({ second }) => second && this.scene.canReach(second))
        : [];
    if (fitting?.second && rivals.every(({ second }) => second === fitting.second))
      return understood(
        { ...fitting, others: command.others },
        this.say('guessed', { name: `${fitting.preposition ?? 'in'} ${fitting.second.the}` }),
      );
    if (verb.id === 'put' && particle === 'back') {
      const home = this.scene.world.thing(noun.start);
      if (!home || !this.scene.canReach(home)) return this.complete({ ...command, verb: this.verb('drop') });
      return understood({ ...command, second: home, preposition: home.preposition });
    }
    const preposition =
      particle === 'in' || word === 'fit' || word === 'add'
        ? 'in'
        : particle === 'up' && word === 'hang'
          ? 'on'
          : undefined;
    const second = preposition && this.placeFor(command, preposition);
    return (
      second &&
      understood({ ...command, second, preposition }, this.say('guessed', { name: `${preposition} ${second.the}` }))
    );
  }

  /** POUR IT IN empties nothing onto the floor. */
  private supplyReceiver(command: Command, noun: Noun): Interpretation | undefined {
    const { scene, rulebook } = this.scope;
    const seconds = rulebook
      .forVerb('pour')
      .flatMap(({ trigger }) => (trigger.noun === noun ? (trigger.command().second ?? []) : []))
      .filter((second) => scene.canReach(second));
    const named = seconds.filter((second) => this.pronouns.wasJustNamed(second));
    const second = [seconds, named].find((some) => new Set(some).size === 1)?.[0];
    if (second) return understood({ ...command, second }, this.say('guessed', { name: `in ${second.the}` }));
    return seconds.length > 0
      ? this.ask('ask-second', { verb: command.word, thing: noun, preposition: 'in' })
      : undefined;
  }

  private askForSecond({ verb, word = '', preposition }: Command, noun: Noun): Question | undefined {
    const isOffer = ['feed', 'pay', 'bribe'].includes(word) && noun.sortIn(this.scene.state) === 'person';
    const ofItem = verb.traits.holds && preposition === 'in' ? 'in' : verb.traits.needsSecond;
    const entries = COMPLETE_WITH_ONE.includes(verb.id) ? [] : this.entriesWithSecond(verb, noun);
    const ofRule = entries.find(({ trigger }) => trigger.verb === verb)?.trigger.preposition;
    const lead = isOffer ? 'with' : ((isItem(noun) ? ofItem : undefined) ?? ofRule);
    if (!lead) return undefined;
    const question = this.ask('ask-second', { verb: word || verb.id, thing: noun, preposition: lead });
    return lead === 'in' && this.words.at(-1) === 'in' ? question : { ...question, lead };
  }

  /** The rules that would now do something with this noun and a second. */
  private entriesWithSecond(verb: Verb, noun: Noun): RuleEntry[] {
    return verb.family
      .flatMap((id) => this.scope.rulebook.forVerb(id))
      .filter(({ rule, trigger }) => trigger.noun === noun && trigger.second && rule.isDueIn(this.scene));
  }

  private hasRule(command: Command): boolean {
    return command.verb.family.some((id) => this.scope.rulebook.matching(id, command).length > 0);
  }

  /** The only place here that things are put in, or on, or else the one that has just been named. */
  private placeFor({ verb, noun }: Command, preposition: 'in' | 'on'): Noun | undefined {
    const entries = verb.family.flatMap((id) => this.scope.rulebook.forVerb(id));
    const isInside = preposition === 'in';
    const takesIt = (place: Noun): boolean =>
      (isHolder(place) && (place.preposition === 'in') === isInside) ||
      entries.some(
        ({ trigger }) =>
          trigger.second === place &&
          (trigger.preposition === 'on') !== isInside &&
          trigger.matches({ noun, second: place }),
      );
    const places = this.scope.nouns[0].filter((place) => place !== noun && place instanceof Thing && takesIt(place));
    const named = places.filter((place) => this.pronouns.wasJustNamed(place));
    return [places, named].find(({ length }) => length === 1)?.[0];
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
    return { kind: 'question', text: this.say(reply, blanks), span: [end, end] };
  }

  private say(reply: ReplyId, blanks: Blanks): string {
    return this.scene.world.wording.of(reply, blanks);
  }

  private verb(id: string): Verb {
    return this.scene.world.verbs.verb(id);
  }
}

const understood = (command: Command, note?: string): Interpretation => ({ kind: 'understood', command, note });
