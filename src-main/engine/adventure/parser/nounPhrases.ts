import { listOf } from '../../core/text/english';
import { Fit } from '../language/name';
import type { Span } from '../language/shape';
import type { ReplyId } from '../language/stockReplies';
import type { Verb } from '../language/verbs/verb';
import type { Blanks } from '../language/wording';
import { stemOf, wordSet, wordsOf, type Token } from '../language/words';
import { Doorway } from '../model/exit';
import { Entity, type Noun } from '../model/noun';
import type { Room } from '../model/room';
import { isItem, type Thing } from '../model/thing';
import type { Failure, Question } from './interpretation';
import type { Pronouns } from './pronouns';
import type { Scope } from './scope';

export const ALL = wordSet('all everything both every');
const EXCEPT = wordSet('except but excluding save');
const SEPARATORS = wordSet('and , plus');
const ALL_TAILS = wordSet('of things items objects stuff them it here else');

type Found<Value> = Value | Question | Failure;

/** Resolves the stretches of one sentence that name things. */
export class NounPhrases {
  private holder: Thing | undefined;

  constructor(
    private readonly tokens: readonly Token[],
    private readonly words: readonly string[],
    private readonly scope: Scope,
    private readonly pronouns: Pronouns,
  ) {}

  /** One noun, a list, or ALL with any exceptions. `holder` is what they are to be taken from or put in. */
  many(span: Span, verb: Verb, holder?: Thing): Found<Noun[]> {
    this.holder = holder;
    const words = this.words.slice(...span);
    const whole = words.includes(',') ? [] : this.scope.find(words, verb);
    if (whole.length > 0) return this.choose(whole, span);
    const except = words.findIndex((word) => EXCEPT.has(word));
    if (except < 1) return this.list(span, verb);

    const rest = span[0] + except + (words[except + 1] === 'for' ? 2 : 1);
    if (rest >= span[1]) return this.unknown([span[0] + except, span[1]]);
    const [wanted, unwanted] = [this.list([span[0], span[0] + except], verb), this.list([rest, span[1]], verb, true)];
    if (!Array.isArray(wanted)) return wanted;
    if (!Array.isArray(unwanted)) return unwanted;
    const left = wanted.filter((noun) => !unwanted.includes(noun));
    return left.length > 0 ? left : this.failure('refused', 'nothing-left', { verb: this.words[0] });
  }

  /** A room that has been seen, or something that has. */
  place(span: Span, verb: Verb): Found<Noun[] | Room> {
    const words = this.words.slice(...span);
    const wayOut = this.scope.findWayOut(words);
    const { world, room: here } = this.scope.scene;
    if (wayOut) return wayOut.from === here.id ? [wayOut.doorway] : world.room(wayOut.from);
    const { rooms, fit } = this.scope.findRoom(words);
    const remembered = fit >= Fit.head ? [] : this.scope.findRemembered(words);
    if (remembered.length > 0) return this.choose(remembered, span);
    if (rooms.length === 1) return rooms[0];
    if (rooms.length > 1) {
      const options = rooms.map((room) => ({ names: room.names, words: wordsOf(room.idPhrase) }));
      return {
        kind: 'question',
        text: this.say('ask-which', {
          list: listOf(
            rooms.map((room) => room.the),
            'or',
          ),
        }),
        span,
        options,
      };
    }
    const pronoun = words.length === 1 ? this.pronouns.meaning(words[0], this.scope.scene) : undefined;
    const near = pronoun?.length ? pronoun : this.many(span, verb);
    if (Array.isArray(near) || near.kind === 'question') return near;
    const [room, ...rivals] = this.scope.findRoomsWith(words);
    if (room && rivals.length === 0) return room;
    return { ...near, outcome: 'unknown-noun', text: this.say('unknown-place', { words: this.typed(span) }) };
  }

  private list([start, end]: Span, verb: Verb, lenient = false): Found<Noun[]> {
    const nouns = new Set<Noun>();
    for (let from = start, at = start; at <= end; at++) {
      if (at < end && !SEPARATORS.has(this.words[at])) continue;
      const remembered = lenient && at > from ? this.scope.findRemembered(this.words.slice(from, at)) : [];
      const found = remembered.length > 0 ? remembered : at > from ? this.single([from, at], verb) : [];
      if (!Array.isArray(found)) return found;
      for (const noun of found) nouns.add(noun);
      from = at + 1;
    }
    return nouns.size > 0 ? [...nouns] : this.unknown([start, end]);
  }

  private single(span: Span, verb: Verb): Found<Noun[]> {
    const words = this.words.slice(...span);
    if (ALL.has(words[0]) || words.join(' ') === 'them all') return this.all(span, verb);
    const meant = words.length === 1 ? this.pronouns.meaning(words[0], this.scope.scene) : undefined;
    if (!meant) {
      const found = this.scope.find(words, verb);
      return found.length > 0 ? this.choose(found, span) : this.unknown(span);
    }
    if (meant.length === 0) return this.failure('unknown-noun', 'unclear-pronoun', { word: words[0] }, span[0]);
    const { nouns } = this.scope.scene;
    const gone = meant.find((noun) => !nouns.some((group) => group.includes(noun)));
    return gone ? this.failure('unknown-noun', 'not-here', { thing: gone }) : meant;
  }

  /** ALL never means scenery. */
  private all([start, end]: Span, verb: Verb): Found<Noun[]> {
    const { scene } = this.scope;
    const { holder } = this;
    // What is in a box that can be carried goes with the box.
    const items = scene.takeable.filter((thing) => !scene.holdersOf(thing).some(isItem));
    const bag = scene.bag.filter((thing) => thing !== holder && !thing.is('worn', scene.state));
    const fromBag = verb.id === 'drop' || verb.traits.holds;
    const pool =
      verb.id === 'pick' ? (holder ? scene.contentsOf(holder) : items) : fromBag ? bag : [...items, ...scene.bag];
    const kind = this.words.slice(start + 1, end).filter((word) => !ALL_TAILS.has(word) && !ALL.has(word));
    const chosen = pool.filter((thing) => kind.every((word) => thing.names.has(stemOf(word))));
    if (chosen.length > 0) return chosen;
    if (kind.length > 0) return this.unknown([start + 1, end]);
    if (verb.id === 'pick' && holder) {
      const reply = holder.grants('sight', scene.state) ? 'nothing-within' : 'is-closed';
      return this.failure('refused', reply, { thing: holder, preposition: holder.preposition });
    }
    if (verb.id === 'pick' && scene.isDark) return this.failure('refused', 'too-dark', {});
    const reply =
      verb.id === 'pick' ? 'nothing-to-pick' : fromBag && scene.bag.length === 0 ? 'nothing-carried' : 'nothing-left';
    return this.failure('refused', reply, { verb: this.words[0] });
  }

  private choose(nouns: Noun[], span: Span): Found<Noun[]> {
    if (nouns.length === 1) return nouns;
    const head = this.words[span[1] - 1];
    const isPlural = head.endsWith('s') && nouns.every((noun) => isItem(noun) && !noun.names.words.includes(head));
    if (isPlural) return nouns;
    const text = this.say('ask-which', {
      list: listOf(
        nouns.map((noun) => noun.theFull),
        'or',
      ),
    });
    // A direction answers a question about doors as a command of its own.
    if (nouns[0] instanceof Doorway) return { kind: 'question', text, span };
    return {
      kind: 'question',
      text,
      span,
      options: nouns.map(({ names }) => ({ names, words: names.phrase.split(' ') })),
    };
  }

  /** The same words for what does not exist as for what has not been found yet, so that asking reveals nothing. */
  private unknown(span: Span): Failure {
    const words = this.words.slice(...span);
    if (this.scope.scene.isDark) return this.failure('unknown-noun', 'too-dark', {}, span[0]);
    const elsewhere = this.scope.findRemembered(words);
    if (
      elsewhere.length === 1 &&
      elsewhere[0] instanceof Entity &&
      elsewhere[0].names.hasHead(stemOf(words[words.length - 1]))
    ) {
      return this.failure('unknown-noun', 'not-here', { thing: elsewhere[0] }, span[0]);
    }
    const { inSight } = this.scope;
    const stranger = words.findIndex((word) => !inSight.some((noun) => noun.names.has(stemOf(word))));
    const culprit = span[0] + Math.max(0, stranger);
    if (words.length === 1 && words[0].length > 3 && this.scope.mentions(words[0])) {
      return this.failure('refused', 'only-scenery', { words: this.typed(span) }, culprit);
    }
    const followsNoun = stranger > 0 && inSight.some((noun) => noun.names.hasHead(stemOf(words[stranger - 1])));
    if (followsNoun)
      return this.failure('unknown-noun', 'unknown-word', { word: this.typed([culprit, span[1]]) }, culprit);
    return this.failure('unknown-noun', 'unknown-noun', { words: this.typed(span) }, culprit);
  }

  private typed(span: Span): string {
    return this.tokens
      .slice(...span)
      .map((token) => token.typed)
      .join(' ')
      .replaceAll(' ,', ',');
  }

  private say(reply: ReplyId, blanks: Blanks): string {
    return this.scope.scene.world.wording.of(reply, blanks);
  }

  private failure(outcome: Failure['outcome'], reply: ReplyId, blanks: Blanks, culprit?: number): Failure {
    return { kind: 'failure', outcome, text: this.say(reply, blanks), culprit };
  }
}
