import { DIRECTION_BY_WORD } from '../../language/directions';
import { Shape, type Filling, type Span } from '../../language/shape';
import type { ReplyId } from '../../language/stockReplies';
import type { Verb } from '../../language/verbs/verb';
import type { Blanks } from '../../language/wording';
import { isQuoted, PREPOSITIONS, rootsOf, stemOf, unquoted, wordSet, wordsOf, type Token } from '../../language/words';
import { Character } from '../../model/characters';
import type { Command } from '../../model/command';
import { Doorway } from '../../model/exit';
import { ordinalFor } from '../../model/naming';
import { Detail, type Noun } from '../../model/noun';
import { Room } from '../../model/room';
import type { Scene } from '../../model/scene';
import { isHolder, isItem, Thing } from '../../model/thing';
import { bestOf } from '../scope/bestFit';
import { isPronoun, type Pronouns } from '../scope/pronouns';
import type { Scope } from '../scope/scope';
import { textOf } from '../scope/tokens';
import type { Failure, Interpretation } from './interpretation';
import { ALL, NounPhrases } from './nounPhrases';
import { Omissions } from './omissions';

const MOVING = ['move', 'go-to'];
const NOT_VERBS = wordSet('and so we he she they our here there theres thats its poor such another more very too not');

/** One clause, to be read against the verb table in one scene. */
export class Sentence {
  private readonly words: readonly string[];
  private readonly scene: Scene;
  private readonly phrases: NounPhrases;

  constructor(
    private readonly tokens: readonly Token[],
    private readonly scope: Scope,
    private readonly pronouns: Pronouns,
    private readonly mayGuess = false,
  ) {
    this.words = tokens.map((token) => token.word);
    this.scene = scope.scene;
    this.phrases = new NounPhrases(tokens, this.words, scope, pronouns, mayGuess);
  }

  interpret(): Interpretation {
    const [first] = this.words;
    const { verbs } = this.scene.world;
    if (first === undefined) return this.failure('refused', 'empty-line');
    if (DIRECTION_BY_WORD.has(first)) {
      const walking = this.byVerb('go', 0);
      return walking.kind === 'failure' && this.scope.isName(this.words) ? this.withoutVerb() : walking;
    }
    if (!verbs.has(first)) return this.withoutVerb();

    const reading = this.byVerb(first, 1);
    const nouns = reading.kind === 'understood' ? [] : bestOf(this.scope.nouns, unquoted(this.words));
    const isName = nouns.length === 1 && nouns[0].names.hasHead(stemOf(this.words[this.words.length - 1]));
    const isEverydayVerb = ['pick', 'drop', 'examine', 'use', 'open'].includes(verbs.meaningOf(first)?.id ?? '');
    return isName && (this.words.length > 1 || (isItem(nouns[0]) && !isEverydayVerb))
      ? this.understood('examine', nouns[0])
      : reading;
  }

  /** The first usage whose nouns are all here; failing that, why the most particular one did not do. */
  private byVerb(word: string, start: number): Interpretation {
    let failure: Failure | undefined;
    for (const { verb, shape } of this.scene.world.verbs.usagesOf(word)) {
      for (const filling of shape.fillings(this.words, start)) {
        if ((start === 0 && !filling.direction) || this.isMiscut(verb, filling, word)) continue;
        const reading = this.fill(verb, filling, word);
        if (reading.kind !== 'failure') return reading;
        const hasRecipient = filling.Y !== undefined && filling.Y[1] === filling.X?.[0];
        if (!failure || isPlainer(reading, failure, hasRecipient)) failure = reading;
      }
    }
    const afterDirection =
      word === 'go' && DIRECTION_BY_WORD.has(this.words[start]) && !PREPOSITIONS.has(this.words[start]);
    if (failure && !afterDirection) return failure;
    const culprit = Math.min(afterDirection ? start + 1 : 1, this.tokens.length - 1);
    return this.failure('unknown-noun', 'unknown-word', { word: this.tokens[culprit].typed }, culprit);
  }

  /** Whether a shape fits the words only by accident. */
  private isMiscut(verb: Verb, filling: Filling, word: string): boolean {
    // In "examine the open door", OPEN is no particle.
    const dropsAdjective =
      verb.id === 'examine' && !!filling.X && filling.X[0] > 1 && this.words[filling.X[0] - 1] === 'open';
    return (
      dropsAdjective ||
      (word === 'make' && this.words[1] === 'way') ||
      (word === 'say' && filling.X?.[0] === 1 && !filling.Y && !filling.WORDS) ||
      this.cutsAName(verb, filling) ||
      this.hidesRecipient(word, filling) ||
      this.wantsRecipient(filling) ||
      this.hidesAHolder(filling)
    );
  }

  /** "Use bed of nails" has one noun, although both "bed" and "nails" would name it. */
  private cutsAName(verb: Verb, { X, Y }: Filling): boolean {
    if (!X || !Y) return false;
    const joint = Y[0] === X[1] + 1 ? this.words[X[1]] : undefined;
    // "Take the cake to the cook" is no way of picking it up.
    const isDelivery = ['take', 'carry', 'bring'].includes(this.words[0]) && this.words[Y[0] - 1] === 'to';
    if (joint === 'of' || (isDelivery && verb.id === 'pick')) return true;
    return this.scope.isName(this.words.slice(Math.min(X[0], Y[0]), Math.max(X[1], Y[1])));
  }

  /** In "give her the milk" and "give the cook the milk", the milk is not hers yet. */
  private hidesRecipient(word: string, { X, Y }: Filling): boolean {
    if (!X || Y || X[1] - X[0] < 2) return false;
    if (!this.scene.world.verbs.usagesOf(word).some(({ shape }) => shape === Shape.of('Y X'))) return false;
    const words = this.words.slice(...X);
    const isOwner = /['’]s?$/.test(this.tokens[X[0]].typed);
    return (
      !isOwner && !this.scope.isName(words) && words.some((_, at) => at > 0 && this.namesSomeone([X[0], X[0] + at]))
    );
  }

  /** Two nouns with no word between them are someone and a thing: "throw the dog a bone". */
  private wantsRecipient({ X, Y }: Filling): boolean {
    if (!X || !Y || Y[1] !== X[0]) return false;
    if (PREPOSITIONS.has(this.words[X[0]])) return true;
    return (
      !this.namesSomeone(Y) &&
      !this.scope.find(this.words.slice(...Y)).some((noun) => !isItem(noun) && noun instanceof Thing)
    );
  }

  private namesSomeone(span: Span): boolean {
    const words = this.words.slice(...span);
    if (words.length === 1 && ['him', 'her', 'them', 'it'].includes(words[0])) return true;
    if (words.length === 1 && this.scope.loose.find(words).some((noun) => noun instanceof Character)) return true;
    const head = stemOf(unquoted(words).at(-1) ?? '');
    return this.scope
      .findAmong(
        [
          ...this.scene.world.characters,
          ...(['give', 'show', 'hand'].includes(this.words[0]) ? this.scene.details : []),
        ],
        words,
      )
      .some(({ names, the, short }) => names.hasHead(head) || (words.length === 1 && the === short));
  }

  /** "Put the coin in the bag" is no way of picking it up, where the world has a bag that holds things. */
  private hidesAHolder({ X, Y, PLACE, WORDS }: Filling): boolean {
    const end = this.words.length;
    if (end < 2 || this.scene.world.holders.length === 0 || [X, Y, PLACE, WORDS].some((span) => span?.[1] === end))
      return false;
    const last = this.words[end - 1];
    return this.scope.find([last]).some((noun) => isHolder(noun) && noun.names.hasHead(stemOf(last)));
  }

  private fill(verb: Verb, { X, Y, PLACE, WORDS, direction }: Filling, word: string): Interpretation {
    this.phrases.guessed.clear();
    // In the office, "step into the office" does not mean its door.
    if (
      verb.id === 'enter' &&
      X &&
      !Y &&
      !this.words.includes('through') &&
      this.scope.rooms.isThisOne(this.words.slice(...X)) &&
      !this.scope.nouns
        .slice(0, 2)
        .some((group) => group.some(({ names }) => names.hasHead(stemOf(this.words[X[1] - 1]))))
    )
      return this.scene.room.exit('in')
        ? { kind: 'understood', command: { verb: this.scene.world.verbs.verb('move'), direction: 'in' } }
        : { kind: 'understood', command: { verb: this.scene.world.verbs.verb('go-to'), room: this.scene.room } };
    const targets = Y ? this.targetsOf(Y, X) : [];
    const found = X ? this.phrases.first(X, verb, targets) : PLACE ? this.phrases.place(PLACE, verb) : [];
    if (found instanceof Room) return { kind: 'understood', command: { verb, word, room: found } };
    if (!Array.isArray(found)) {
      if (found.kind === 'question') return found;
      const isThisRoom =
        X && ['examine', 'search', 'move'].includes(verb.id) && this.scope.rooms.isThisOne(this.words.slice(...X));
      if (isThisRoom && this.words[1] === 'out') return this.understood('leave');
      return isThisRoom ? this.understood(verb.id === 'search' ? 'search' : 'look') : this.explain(found, verb, word);
    }
    const produce = X && !verb.traits.passive && !Y && found.length === 1 && this.produceOf(found[0], X, verb);
    if (produce) return produce;
    const named = Y ? this.phrases.second(Y, verb, found) : [];
    const seconds = !Array.isArray(named) && Y && this.namesTheWeapon(verb, Y) ? [] : named;
    if (!Array.isArray(seconds)) return seconds;
    if (seconds.length > 1) return this.failure('refused', 'one-at-a-time');

    const [noun, ...others] = found;
    if (others.length > 0 && [...MOVING, 'enter', 'climb'].includes(verb.id))
      return this.failure('refused', 'one-at-a-time');
    const words = WORDS && unquoted(this.words.slice(...WORDS));
    const isFree = (at: number): boolean =>
      at > 0 && [X, Y, PLACE, WORDS].every((span) => !span || at < span[0] || at >= span[1]);
    const smalls = this.words.filter((small, at) => PREPOSITIONS.has(small) && isFree(at));
    // "Pull it back out of the hole" pulls it out.
    if (smalls.length > 1 && smalls[0] === 'back' && ['out', 'off', 'from'].includes(smalls[1])) smalls.shift();
    // In "fish it out with the net", the net is no place that it comes out of.
    const hasTool =
      Y && ['out', 'off', 'down', 'up', 'away'].includes(smalls[0]) && ['with', 'using'].includes(smalls[1]);
    const preposition = smalls.at(hasTool || (Y && smalls[0] === 'up' && smalls[1] === 'to') ? 1 : 0);
    const called = X && spellingsOf(found, unquoted(this.words.slice(...X)));
    const command = { verb, word, noun, called, others, second: seconds[0], preposition, direction, words };
    const reading = new Omissions(this.words, this.scope, this.pronouns).complete(
      this.throughNamedDoor(command) ?? command,
    );
    const guess = [noun, seconds[0]].find((named) => this.phrases.guessed.has(named) && !called?.has(named));
    return guess && reading.kind === 'understood' && !reading.note ? { ...reading, note: this.noteOn(guess) } : reading;
  }

  /** "Pick an apple" is no attempt on the apple tree, nor "roll a ball" on the ball alley. */
  private produceOf(noun: Noun, span: Span, verb: Verb): Failure | undefined {
    const { world } = this.scene;
    const stems = this.words.slice(...span).map(stemOf);
    const isAnswered = verb.family.some(
      (id) => noun.replies.has(id) || this.scope.rulebook.matching(id, { noun }).length > 0,
    );
    const own = stemOf(wordsOf(noun.name).at(-1) ?? '');
    const isOther = world.things.some(
      (one) =>
        isItem(one) &&
        stemOf(wordsOf(one.name).at(-1) ?? '') === stems.at(-1) &&
        stems.every((stem) => one.names.has(stem)),
    );
    const isPart = stems.every((stem) => noun.names.has(stem) && !noun.names.hasHead(stem));
    if (
      !(noun instanceof Thing && noun.fixed) ||
      isAnswered ||
      stems.includes(own) ||
      !(verb.id === 'pick' ? isOther || isPart : isOther && isPart)
    )
      return undefined;
    const refusal = world.wording.of('out-of-reach', { words: textOf(this.tokens.slice(...span)) });
    return {
      kind: 'failure',
      outcome: 'refused',
      text: `${refusal} ${noun.text.in(this.scene) ?? ''}`.trim(),
      isOutOfReach: true,
    };
  }

  /** "Unlock the door and go in", "open the door and leave". */
  private throughNamedDoor({ verb, direction, noun: named }: Command): Command | undefined {
    const way = verb.id === 'leave' && !named ? 'out' : verb.id === 'move' && direction;
    if ((way !== 'in' && way !== 'out') || this.scene.room.exit(way) || this.scene.vehicle) return undefined;
    const isWay = (noun: Noun): boolean => noun instanceof Doorway || (noun instanceof Thing && !!noun.traits.doorOf);
    const [noun] = this.pronouns.meaning('it', this.scene, (one) => Number(isWay(one))) ?? [];
    const isMeant = noun && isWay(noun) && this.pronouns.wasJustNamed(noun) && this.scene.canReach(noun);
    return isMeant ? { verb: this.scene.world.verbs.verb('enter'), noun } : undefined;
  }

  /** What the second noun may be, as far as that can be told before the first is known. */
  private targetsOf(Y: Span, X: Span | undefined): Noun[] {
    const words = this.words.slice(...Y);
    const isFromIt = X && ALL.has(this.words[X[0]]) && words.length === 1;
    const meant = isFromIt && this.pronouns.meaning(words[0], this.scene, (noun) => Number(isHolder(noun)));
    // In "fill it with tea", IT may be the cup although the cup answers to "tea".
    const isPrinted = ({ name }: Noun): boolean => wordsOf(name).some((word) => unquoted(words).includes(word));
    const isBare = X && isPronoun(this.words[X[0]]) && this.words[Y[0] - 1] === 'with';
    return meant || this.scope.find(words).filter((noun) => !isBare || isPrinted(noun));
  }

  private noteOn(guess: Noun): string {
    const ordinal = ordinalFor(guess, this.scene);
    return this.scene.world.wording.of('guessed', { name: ordinal ? `the ${ordinal} ${guess.name}` : guess.theFull });
  }

  /** Naming a monster's own weapon is a plain ATTACK, even when the weapon lies in another room. */
  private namesTheWeapon(verb: Verb, span: Span): boolean {
    const { world, livingMonster } = this.scene;
    if (verb.id !== 'attack' || !livingMonster) return false;
    const entries = this.scope.rulebook.matching(verb.id, { noun: livingMonster });
    const weapons = world.entities.filter((entity) => entries.some(({ rule }) => rule.needsCarried(entity)));
    return this.scope.findAmong(weapons, this.words.slice(...span)).length > 0;
  }

  private explain(failure: Failure, verb: Verb, word: string): Failure {
    const { wording } = this.scene.world;
    if (verb.id === 'attack' && this.scene.world.hasMonsters && !this.scene.livingMonster) {
      return { ...failure, text: `${failure.text} ${wording.of('no-monster')}` };
    }
    if (word !== 'move' || this.words.length > 2 || failure.outcome === 'refused') return failure;
    return { ...failure, text: wording.of('unknown-direction', { words: this.tokens[1].typed }) };
  }

  /** A name by itself is a request to look at it. */
  private withoutVerb(): Interpretation {
    const { verbs } = this.scene.world;
    const [first] = this.words;

    const root = rootsOf(first).find((word) => verbs.has(word));
    const startsName =
      isPronoun(first) ||
      ALL.has(first) ||
      isQuoted(first) ||
      this.scope.inSight.some((noun) => noun.names.has(stemOf(first)));
    if (root && !(startsName && this.scope.find(this.words).length > 0)) {
      return new Sentence(
        [{ ...this.tokens[0], word: root }, ...this.tokens.slice(1)],
        this.scope,
        this.pronouns,
        this.mayGuess,
      ).interpret();
    }
    if (startsName || this.scope.findRemembered([first]).length > 0) {
      const reading = this.fill(verbs.verb('examine'), { X: [0, this.words.length] }, 'examine');
      const isName = this.words.length === 1 || this.scope.findRemembered(this.words).length > 0;
      return reading.kind === 'failure' && !isName ? this.lackOfVerb() : reading;
    }
    const { rooms } = this.scope.rooms.find(this.words);
    if (rooms.length === 1) return this.failure('refused', 'room-known', { room: rooms[0].name.toUpperCase() });
    if (this.words.some((word) => word === 'is' || word === 'are')) return this.lackOfVerb();
    if (this.scope.isWordForEntity(first) && !this.scope.isName(this.words.slice(1, 2))) {
      return this.failure('unknown-noun', 'unknown-noun', { words: this.tokens[0].typed }, 0);
    }
    if (PREPOSITIONS.has(first) || NOT_VERBS.has(first)) return this.lackOfVerb();
    return this.failure('unknown-verb', 'unknown-verb', { word: this.tokens[0].typed }, 0);
  }

  private lackOfVerb(): Failure {
    return { ...this.failure('refused', 'no-verb'), lacksVerb: true };
  }

  private understood(verb: string, noun?: Noun, words?: readonly string[]): Interpretation {
    return { kind: 'understood', command: { verb: this.scene.world.verbs.verb(verb), noun, words } };
  }

  private failure(outcome: Failure['outcome'], reply: ReplyId, blanks?: Blanks, culprit?: number): Failure {
    return { kind: 'failure', outcome, text: this.scene.world.wording.of(reply, blanks), culprit };
  }
}

/** One piece of scenery may be several things, "cliff, goat track", and a reply has to name the one that was meant. */
function spellingsOf(nouns: readonly Noun[], words: readonly string[]): Map<Noun, string> | undefined {
  const spellings = nouns.flatMap((noun): [Noun, string][] => {
    const isPart =
      noun instanceof Thing &&
      noun.fixed &&
      !wordsOf(noun.name).some((word) => words.map(stemOf).includes(stemOf(word)));
    const spelling =
      noun instanceof Detail || (isPart && noun.the !== noun.short) ? spellingOf(noun, words) : undefined;
    return spelling ? [[noun, spelling]] : [];
  });
  return spellings.length > 0 ? new Map(spellings) : undefined;
}

function spellingOf({ names }: Noun, words: readonly string[]): string | undefined {
  const isUsed = (spelling: string): boolean => words.map(stemOf).includes(stemOf(wordsOf(spelling).at(-1) ?? ''));
  const used = names.spellings.find(isUsed);
  return used === names.spellings[0] || names.spellings[0].startsWith('your') ? undefined : used;
}

/** Whether a failure says better than an earlier one what is wrong. */
function isPlainer(later: Failure, earlier: Failure, hasRecipient: boolean): boolean {
  const blamesLess = (later.blamedWords?.length ?? Infinity) < (earlier.blamedWords?.length ?? 0);
  return !earlier.absent && (later.absent !== undefined || (hasRecipient && blamesLess));
}
