import { wordsOf } from '../../language/words';
import type { Lexicon } from '../scope/lexicon';
import { tokensIn } from '../scope/tokens';

export const LOOKING = /\b(?:look|peek|peer|search|check|feel)\b/i;
export const PLACE_TO_LOOK = /^\s*(?:under|underneath|beneath|behind|inside|in|(?:up |down )?at) (?:the|my|that) /i;
export const NEXT_LEG =
  /^\s*(?:(?:on|back|straight|right|in) )?(?:(?<=on )(?:to the )?(?:north|south|east|west)\b|(?:into|through|along|across|onto|(?<=on )to|over to|out to|up to|down to) |(?:up|down|out|over|out of) the |(?:out|in)side\s*$)/i;
export const ERRAND =
  /^(?:take|carry|bring|run|lug|haul|drag|wheel|lead) ((?:the|my) .+?)(?: (?:back|up|down|out|over|\w+ly))* (?:in)?to /i;
const OPENING_VERB = /^(?:(?:now|first|ok|i),? )*((\p{L}+)(?: up| at| on| off| out| for)?) ./iu;

/** Whether a second pair shares the first's verb: "put the cup on the tray and the spoon in the cup". */
export const isGapped = (first: string, next: string): boolean =>
  /^\s*(?:put|place|give|hand|hang|pour|drop) .+ (?:in|into|on|to) \S/i.test(first) &&
  /^\s*(?:the|my) (?:\w+ ){1,3}(?:in|into|on|to) \S/i.test(next);

/** Puts back the verb or the object that a clause shares with its neighbour. */
export class Ellipsis {
  constructor(
    private readonly line: string,
    private readonly clauses: readonly string[],
    private readonly lexicon: Lexicon,
  ) {}

  get wholeClauses(): string[] {
    return this.clauses.map(
      (_, at) => this.withSharedVerb(at) ?? this.withLoad(at) ?? this.withDestination(at) ?? this.withSharedObject(at),
    );
  }

  /** "Look in the mirror, then under the bed", "take the lamp, then the key". */
  private withSharedVerb(at: number): string | undefined {
    const [clause, earlier = ''] = [this.clauses[at], this.clauses[at - 1]];
    if (PLACE_TO_LOOK.test(clause)) return LOOKING.test(earlier) ? `look ${clause}` : undefined;
    const [opening = ''] = tokensIn(earlier).map(({ word }) => word);
    const isAfterLeg = this.lexicon.isGoing(opening) || NEXT_LEG.test(earlier) || ERRAND.test(earlier);
    if (NEXT_LEG.test(clause) && isAfterLeg) return `go ${clause}`;
    if (isGapped(earlier, clause)) return `${earlier.split(' ')[0]} ${clause}`;
    // "Ask him about the boat, then about the oars", "shine the lamp on the cow and then on the bishop".
    const [preposition] = /^(?:about|on) /i.exec(clause) ?? [];
    const cut = preposition ? earlier.lastIndexOf(` ${preposition}`) : -1;
    if (cut > 0) return `${earlier.slice(0, cut)} ${clause}`;
    const words = wordsOf(clause).filter((word) => !['too', 'last', 'next'].includes(word));
    const isName =
      words.length < 5 &&
      ['then', 'finally', 'lastly', 'followed by'].some((joint) => this.line.includes(`${joint} ${clause}`)) &&
      (/^(?:the|its|his|her|my) /i.test(clause) ||
        (this.lexicon.namesThing(words[0] ?? '') && !this.lexicon.startsCommand(words[0])));
    if (!isName || at === 0) return undefined;
    const [, verb, word] = OPENING_VERB.exec(this.withSharedVerb(at - 1) ?? earlier) ?? [];
    const isShared =
      verb && this.lexicon.startsCommand(word.toLowerCase()) && !this.lexicon.isGoing(word.toLowerCase());
    return isShared ? `${verb} ${clause}` : undefined;
  }

  /** In "take the can to the stream and fill it", IT is the can, whatever else the walk turns up. */
  private withLoad(at: number): string | undefined {
    const [, load] = ERRAND.exec(this.clauses[at - 1] ?? '') ?? [];
    const [clause, pronoun] = [this.clauses[at], /(?<=^(?:then )?\w+ )(?:it|them)\b/i];
    return load && pronoun.test(clause) ? clause.replace(pronoun, () => load) : undefined;
  }

  /** "Go to the dresser and look under it", whatever is lying about there. */
  private withDestination(at: number): string | undefined {
    const [, place] = /\b(?:go|walk|head|return) (?:\w+ )?to (the .+)$/i.exec(this.clauses[at - 1] ?? '') ?? [];
    const [clause, pronoun] = [this.clauses[at], /(?<=^(?:search|examine|(?:look|peek|peer) \w+) )it\b/i];
    return place && pronoun.test(clause) ? clause.replace(pronoun, () => place) : undefined;
  }

  /** "Pick up and read the letter". */
  private withSharedObject(at: number): string {
    const clause = this.clauses[at];
    const [, verb] = /^(take|get|grab|pick up|open|unlock|examine|x|look at|lift)$/i.exec(clause) ?? [];
    const [, object] = /^\S+ (?:up |on |off |at )?(the .+)/i.exec(this.clauses[at + 1] ?? '') ?? [];
    return verb && object && this.line.toLowerCase().includes(`${verb.toLowerCase()} and `)
      ? `${verb} ${object}`
      : clause;
  }
}
