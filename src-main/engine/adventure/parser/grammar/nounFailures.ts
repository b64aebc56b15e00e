import type { Span } from '../../language/shape';
import type { ReplyId } from '../../language/stockReplies';
import type { Blanks } from '../../language/wording';
import { stemOf, unquoted, wordsOf, type Token } from '../../language/words';
import { placesToSearch } from '../../model/description';
import type { Noun } from '../../model/noun';
import { Roamer } from '../../model/roamer';
import { NOWHERE } from '../../model/state';
import { isItem, Thing } from '../../model/thing';
import type { Pronouns } from '../scope/pronouns';
import type { Scope } from '../scope/scope';
import { bestBy } from '../scope/suitability';
import type { Failure } from './interpretation';

const REPORTED = /^(?:what|who|why|when|where|which|how|if|whether|that)s?$/;

/** Says why a stretch of a sentence names nothing here. */
export class NounFailures {
  constructor(
    private readonly tokens: readonly Token[],
    private readonly words: readonly string[],
    private readonly scope: Scope,
    private readonly pronouns: Pronouns,
  ) {}

  absence(thing: Noun, culprit?: number): Failure {
    const { world, state } = this.scope.scene;
    const place = state.lastSeen.get(thing.id) ?? '';
    const isKnown =
      !(thing instanceof Roamer) && world.hasRoom(place) && place !== state.room && !state.unlit.has(place);
    const isDue = thing instanceof Roamer && thing.isRoaming(state) && thing.route.includes(state.room);
    const isUsedUp = isItem(thing) && thing.placeIn(state) === NOWHERE && !world.hasRoom(place);
    const blanks = { thing, name: thing.the.toUpperCase() };
    const failure = this.failure(
      'unknown-noun',
      isDue ? 'roamer-away' : isUsedUp ? 'used-up' : 'not-here',
      blanks,
      culprit,
    );
    const memory = isKnown ? ` ${this.say('left-in', { thing, room: world.room(place).the })}` : '';
    return { ...failure, text: failure.text + memory, absent: thing };
  }

  /** The same words for what does not exist as for what has not been found yet, so that asking reveals nothing. */
  unknown(span: Span, isLooking = false): Failure {
    const words = this.words.slice(...span);
    if (this.scope.scene.isDark) return this.failure('unknown-noun', 'too-dark', {}, span[0]);
    // In "ask the cook what is wrong", it is only the cook who is missing.
    const question = ['ask', 'tell'].includes(this.words[0]) ? words.findIndex((word) => REPORTED.test(word)) : -1;
    if (question > 0) return this.unknown([span[0], span[0] + question]);
    // "The plane's tank" is wherever the plane is.
    const owner =
      words.length > 1 && /['’]s$/.test(this.tokens[span[0]].typed) ? this.scope.findRemembered([words[0]]) : [];
    if (owner.length === 1 && owner[0] instanceof Thing && !this.scope.scene.canReach(owner[0]))
      return this.absence(owner[0], span[0]);
    const elsewhere = this.scope.findRemembered(words);
    const head = stemOf(unquoted(words).at(-1) ?? '');
    const known = bestBy(elsewhere, ({ names }) => Number(names.isPrintedAs(words.join(' '))));
    // Told that the parcel is not here, a player who asked for cocoa would be none the wiser.
    const isCalled = (noun: Noun): boolean =>
      !(noun instanceof Thing) ||
      wordsOf(noun.name).some((word) => stemOf(word) === head) ||
      noun.names.isPrintedAs(words.join(' '));
    if (
      known.length > 0 &&
      known.every(({ name, names }) => name === known[0].name && names.hasHead(head)) &&
      isCalled(known[0])
    )
      return this.absence(known[0], span[0]);
    if (
      /^(?:ask|tell|talk|speak|call|shout) .*\b(?:through|under) (?:\S+ )?(?:door|window|wall|keyhole|hatch)\b/.test(
        this.words.join(' '),
      )
    )
      return this.failure('refused', 'nobody-hears', {});
    const { inSight } = this.scope;
    const stranger = words.findIndex((word) => !inSight.some((noun) => noun.names.has(stemOf(word))));
    const culprit = span[0] + Math.max(0, stranger);
    if (this.scope.tellsOf(unquoted(words))) {
      const reply = isLooking ? 'only-scenery-seen' : 'only-scenery';
      const failure = this.failure(
        'refused',
        reply,
        { words: this.typed(span).replace(/^(?:\S+['’]s|his|her|its|their) /i, '') },
        culprit,
      );
      return { ...failure, blamedWords: words, isNeedless: true };
    }
    const [room, ...others] = this.scope.rooms.findWith(words);
    const [scenery] = room && others.length === 0 ? this.scope.findAmong(room.details, words) : [];
    if (scenery && wordsOf(scenery.name).at(-1) === words.at(-1)) {
      const text = `${this.say('unknown-noun', { words: this.typed(span) })} ${this.say('seen-in', { thing: scenery, room: room.the })}`;
      return { kind: 'failure', outcome: 'unknown-noun', text, culprit, blamedWords: words.slice(-1) };
    }
    const items = this.scope
      .findAmong(this.scope.scene.world.things, words)
      .filter((noun) => isItem(noun) && noun.names.hasHead(head));
    const isThing = items.length > 0;
    const isRead =
      isThing && [words, ...items.map(({ name }) => wordsOf(name).slice(-1))].some((name) => this.scope.hasRead(name));
    if (isRead || (isThing && this.pronouns.wasToldOf(words))) {
      const reply = isRead ? 'out-of-reach' : 'out-of-sight';
      return {
        ...this.failure('unknown-noun', reply, { words: this.typed(span) }, culprit),
        blamedWords: words,
        isOutOfReach: true,
      };
    }
    const isDistant =
      !isThing &&
      this.scope.scene.world.things.some(({ names }) => names.hasHead(head)) &&
      words.every((word) => this.scope.mentions(word));
    if (isDistant)
      return { ...this.failure('unknown-noun', 'too-far', { words: this.typed(span) }, culprit), blamedWords: words };
    const followsNoun = stranger > 0 && inSight.some((noun) => noun.names.hasHead(stemOf(words[stranger - 1])));
    const failure = followsNoun
      ? this.failure('unknown-noun', 'unknown-word', { word: this.typed([culprit, span[1]]) }, culprit)
      : this.failure('unknown-noun', 'unknown-noun', { words: this.typed(span) }, culprit);
    return { ...failure, blamedWords: words, isSurplus: followsNoun };
  }

  /** For what the player is looking for, with where it might be. */
  notFound(span: Span): Failure {
    const { scene } = this.scope;
    if (scene.isDark) return this.failure('unknown-noun', 'too-dark', {});
    const failure = this.failure('unknown-noun', 'not-in-view', {
      words: this.typed(span).replace(/^(?:his|her|their) /i, ''),
    });
    const telling = this.scope.findTellingOf(this.words.slice(...span)).find((noun) => !isItem(noun));
    const places = telling ? this.say('places-to-search', { list: telling.the }) : placesToSearch(scene);
    return {
      ...failure,
      text: places ? `${failure.text} ${places}` : failure.text,
      isNeedless: true,
      isSuggestion: true,
    };
  }

  typed(span: Span): string {
    return this.tokens
      .slice(...span)
      .map((token) => token.typed)
      .join(' ')
      .replaceAll(' ,', ',');
  }

  private say(reply: ReplyId, blanks: Blanks): string {
    return this.scope.scene.world.wording.of(reply, blanks);
  }

  failure(outcome: Failure['outcome'], reply: ReplyId, blanks: Blanks, culprit?: number): Failure {
    return { kind: 'failure', outcome, text: this.say(reply, blanks), culprit };
  }
}
