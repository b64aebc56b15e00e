import { readCommonCommand } from '../../../core/commonCommands';
import { DIRECTION_BY_WORD } from '../../language/directions';
import { readOrdinal } from '../../language/numbers';
import { otherSensesOf } from '../../language/otherSenses';
import { BODY_PARTS } from '../../language/parts';
import { FUNCTION_WORDS, OPEN_QUESTION } from '../../language/questions';
import { isStatement } from '../../language/statements';
import { ARTICLES, COURTESIES, PREPOSITIONS, tokenise, wordSet } from '../../language/words';
import type { NameMatch } from '../scope/knownNames';
import type { Lexicon } from '../scope/lexicon';
import { isPronoun } from '../scope/pronouns';
import { CALL_FOR_ATTENTION, QUOTATION, significantTokens, tokensIn } from '../scope/tokens';
import { Ellipsis, LOOKING, NEXT_LEG, PLACE_TO_LOOK, isGapped, ERRAND } from './ellipsis';

/** How many characters are enough to tell how a clause starts. Looking no further keeps the time linear. */
const GLANCE = 60;

const JOINT =
  /(?<!\b(?:mr|mrs|ms|dr|st|prof|capt))[.;!?]+|\bthen\b|\bafter that\b|\bfollowed by\b|\band (?:finally|lastly)\b|\band\b|[,&]|(?<= )(?=so )/gi;
const WEAK_JOINT = /^(?:and|[,&]|)$/i;
const SLOT_VERB = /^\s*(?:please,? )?(?:save|load|restore)\b/i;
/** "Load the logs into the cart" names no saved game. */
const SLOT_COMMAND = /^\s*(?:please,? )?(?:save|load(?! the .* (?:in|into|onto|with) the )|restore)(?:\s|$)/i;
const SLOT_END = /(?<=[^\s./\\])\.\s|;|,\s|\s(?:and|then)\s/i;
const SAME_STEP =
  /^\s*(?:in|out)(?:side|doors)\s*$|^\s*(?:out|through|down|up|along|into|to|towards?|across) (?:of )?the /i;
const SECOND_QUESTION = /^\s*(?:what|where|why|who|how) (?:do|does|did|is|are|can|should) /i;
/** "Go and get it" is one command. */
const AUXILIARIES = wordSet('go try');
const ONWARDS = wordSet('over across back away');
const LENGTHWISE = wordSet('down along');
const OBJECT_STARTS = wordSet('the it them him my');
const LEAD_INS = wordSet('i ill im lets let also maybe try so finally next first');

/** Cuts a line at full stops and THEN, and at AND or a comma where a new command starts, but never within a name. */
export function splitClauses(line: string, lexicon: Lexicon): string[] {
  const [, endangered] = /^save the (\p{L}+)\W*$/iu.exec(line) ?? [];
  if (endangered && lexicon.namesCharacter(endangered.toLowerCase())) return [`rescue the ${endangered}`];
  if (!/[.;!?,&]|then|and|after|followed| so /i.test(line) || (!SLOT_VERB.test(line) && readCommonCommand(line)))
    return [line];
  return new LineSplitter(line.replace(/^(?:go|come) on(?: then)?, (?=\S+ )/i, ''), lexicon).split();
}

class LineSplitter {
  private readonly clauses: string[] = [];
  private readonly mentions: readonly NameMatch[];
  private readonly quotations: readonly { readonly start: number; readonly end: number }[];
  private start = 0;

  constructor(
    private readonly line: string,
    private readonly lexicon: Lexicon,
  ) {
    this.mentions = lexicon.names.mentionsIn(line);
    this.quotations = [...line.matchAll(QUOTATION)]
      .map(({ 0: text, index }) => ({ start: index, end: index + text.length }))
      .filter(({ start }) => start > 0)
      .concat(lexicon.passwordsIn(line));
  }

  split(): string[] {
    const { line } = this;
    this.cutSlotCommands();
    for (const { 0: joint, index } of line.matchAll(JOINT)) {
      const next = index + joint.length;
      if (index < this.start || this.isWithinName(index, next)) continue;
      if (WEAK_JOINT.test(joint) && !this.partsCommands(index, next)) continue;
      this.cut(index, next);
      this.cutSlotCommands();
    }
    this.cut(line.length, line.length);
    return this.clauses.length > 0 ? new Ellipsis(line, this.clauses, this.lexicon).wholeClauses : [line];
  }

  private cut(end: number, next: number): void {
    const { start } = this;
    // A mark that ends a name, as in "Acme Inc.", may end the sentence too.
    const name = this.mentions.findLast((mention) => mention.start < end && mention.end > end && mention.end <= next);
    const text = this.line.slice(start, name?.end ?? end).trimEnd();
    const endsInName = this.mentions.some((mention) => mention.start > start && mention.end === start + text.length);
    const clause = (endsInName ? text : text.replace(/(?:,|\sand)$/i, '')).replace(/^[\s,]+/, '').trim();
    if (
      /[\p{L}\p{N}]/u.test(clause) &&
      !/^(?:and|please|ok|okay|so|now|(?:no|oh) wait|(?:oh|ah),? right|(?:hang|hold) on|got it|gotcha|i (?:know|see)|of course|there we go|see(?: what (?:happens|it does))?|find out)$/i.test(
        clause,
      )
    )
      this.clauses.push(clause);
    this.start = next;
  }

  private cutSlotCommands(): void {
    const { line } = this;
    while (this.start < line.length && SLOT_COMMAND.test(line.slice(this.start, this.start + GLANCE))) {
      const end = SLOT_END.exec(line.slice(this.start));
      const at = end ? this.start + end.index : line.length;
      this.cut(at, at + (end?.[0].length ?? 0));
    }
  }

  private isWithinName(index: number, next: number): boolean {
    if (this.quotations.some(({ start, end }) => start < index && next < end)) return true;
    return this.mentions.some(({ start, end, words }) => {
      if (start > index || end < next || start < this.start) return false;
      const isJoiner = words[0] === 'and' || words[0] === 'then';
      if ((isJoiner || start === index) && !this.awaitsNoun(start)) return false;
      return end > next || /\w$/.test(this.line.slice(index, next)) || this.goesOn(next);
    });
  }

  /** Whether the clause so far cannot end here, so that a THEN which follows must be a name. */
  private awaitsNoun(index: number): boolean {
    const words = tokenise(this.line.slice(Math.max(this.start, index - GLANCE), index)).map(({ word }) => word);
    const last = words.at(-1);
    if (last === undefined) return this.start === 0;
    if (words.length === 1) return this.lexicon.takesNoun(last);
    return [',', 'and'].includes(last) || ARTICLES.has(last) || PREPOSITIONS.has(last) || !!readOrdinal(last);
  }

  /** Whether what follows a name's last mark is more of the same sentence. */
  private goesOn(next: number): boolean {
    const after = this.line.slice(next, next + GLANCE);
    const [first, second] = tokenise(after.split(/[.;!?]/)[0]).map(({ word }) => word);
    if (first === undefined) return true;
    return !this.lexicon.startsCommand(first) || (PREPOSITIONS.has(first) && second !== undefined);
  }

  private partsCommands(index: number, next: number): boolean {
    const { line, lexicon } = this;
    const before = line.slice(this.start, Math.min(index, this.start + GLANCE));
    const words = tokensIn(before).map(({ word }) => word);
    const [first] = words;
    const after = line.slice(next, next + GLANCE);
    if (index === next) return isStatement(before.trim()) && this.startsCommand(after, false);
    const isReason = line[index] === ',' && isStatement(before.trim());
    if (isReason || (line[index] === ',' && /^\s*so /i.test(after))) return this.startsCommand(after, false);
    if (first === undefined) return false;
    // "Ask her what she would like to eat and drink."
    if (
      first === 'ask' &&
      words.at(-2) === 'to' &&
      lexicon.startsCommand(words[words.length - 1]) &&
      /^\s*\w+\W*$/.test(after)
    )
      return false;
    // "Tell him that I am an officer and need to search the ship."
    if (first === 'tell' && /\bi\b/i.test(before) && /^\s*(?:i |that |need |want |have |am |would |must )/i.test(after))
      return false;
    if (
      !lexicon.isWalking(first) &&
      BODY_PARTS.has(words[words.length - 1]) &&
      BODY_PARTS.has(tokenise(after).at(0)?.word ?? '') &&
      !/^\s*\w+ (?:the|it|him|her)\b/i.test(after)
    )
      return false;
    if (
      words.slice(0, -1).some((word) => OPEN_QUESTION.test(word)) &&
      SECOND_QUESTION.test(after) &&
      !/^(?:ask|tell)$/.test(first)
    )
      return true;
    if (NEXT_LEG.test(before) && (NEXT_LEG.test(after) || this.startsCommand(after, false))) return true;
    if (!lexicon.startsCommand(first))
      return (
        line[index] !== ',' &&
        /^\W*\w+ (?:(?:up|down|out|off|at) (?=the )|(?=(?:the|it|them|him|her|my)\b))/i.test(before) &&
        !FUNCTION_WORDS.has(first) &&
        this.startsCommand(after, true)
      );
    // "South, out of the front door" is one step.
    if (
      line[index] === ',' &&
      DIRECTION_BY_WORD.has(words[words.length - 1]) &&
      !/stairs$/.test(before) &&
      SAME_STEP.test(after)
    )
      return false;
    if (line[index] === ',' && /^\s*(?:north|south|east|west) of /i.test(after)) return false;
    if (words.length === 1 && (lexicon.namesCharacter(first) || CALL_FOR_ATTENTION.test(first))) return false;
    if (first === 'here' && /^\s*(?:have|take|eat)\b/i.test(after)) return false;
    if (words.length === 1 && AUXILIARIES.has(first)) return false;
    if (LOOKING.test(before) && words.length > 1 && PLACE_TO_LOOK.test(after)) return true;
    if (isGapped(before, after)) return true;
    // "Go down and into the office".
    if ((lexicon.isGoing(first) || ERRAND.test(before.trim())) && NEXT_LEG.test(after)) return true;
    if (/\bup\s*$/i.test(before) && !lexicon.isWalking(first) && /^\s*down\s*$/i.test(after)) return false;
    if (/\bto (?:go|come|try)\s*$/i.test(before)) return false;
    const endsInNoun = this.mentions.some(
      ({ start, end }) => start > this.start && line.slice(end, index).trim() === '' && end <= index,
    );
    const isWalk =
      lexicon.isWalking(first) && !(words.length > 2 && lexicon.takesNoun(words[1]) && !PREPOSITIONS.has(words[1]));
    const mayBeList = !isWalk && (endsInNoun || !PREPOSITIONS.has(words[words.length - 1]));
    if (mayBeList && words.length + Number(endsInNoun) > 1 && this.isWholeName(next)) return false;
    return this.startsCommand(after, mayBeList && words.length > 1);
  }

  /** Whether all that comes before the next joint or preposition is a name: "take egg and cage". */
  private isWholeName(from: number): boolean {
    const { line } = this;
    return this.mentions.some(({ start, end, words, isPrinted }) => {
      if (start < from || start > from + GLANCE || !/^\s*(?:and\s+)?$/i.test(line.slice(from, start))) return false;
      const rest = line.slice(end, end + GLANCE);
      if (/^\s*(?:$|[.;!?,&]|(?:and|then)\b)/i.test(rest)) return isPrinted || words.length === 1;
      return isPrinted && words.length > 1 && PREPOSITIONS.has(tokenise(rest).at(0)?.word ?? '');
    });
  }

  private startsCommand(text: string, mayBeList: boolean): boolean {
    const { lexicon } = this;
    const tokens = tokenise(text.split(/[.;!?]/)[0]).filter(({ word }) => !COURTESIES.has(word));
    const [first, second, third] = (LEAD_INS.has(tokens[0]?.word) ? significantTokens(tokens) : tokens).map(
      ({ word }) => word,
    );
    if (first === undefined) return false;
    // A word that has an object of its own is a verb, known or not: "and defrost it".
    if (!lexicon.startsCommand(first))
      return (
        (OBJECT_STARTS.has(second) ||
          (second === 'her' && third === undefined) ||
          (['with', 'at', 'across', 'through'].includes(second) && (OBJECT_STARTS.has(third) || third === 'her')) ||
          (PREPOSITIONS.has(second) &&
            third === 'the' &&
            (otherSensesOf(first).length > 0 || LENGTHWISE.has(second)))) &&
        !FUNCTION_WORDS.has(first) &&
        !PREPOSITIONS.has(first) &&
        !ARTICLES.has(first) &&
        (!lexicon.namesThing(first) ||
          /^(?:the|it|them|across|down|along|with (?:him|her))\b/.test(`${second} ${third}`)) &&
        !/(?:\w{3}ing|ed|[^s]s)$/.test(first)
      );
    if (!mayBeList || DIRECTION_BY_WORD.has(first) || !lexicon.namesThing(first)) return true;
    // "Take the lamp and ring" names a thing; "take the lamp and ring the bell" gives a command.
    if (second === undefined) return !lexicon.takesNoun(first);
    if (/^\d+$/.test(second) && !lexicon.shareAName(first, second)) return true;
    if (
      ARTICLES.has(second) ||
      isPronoun(second) ||
      DIRECTION_BY_WORD.has(second) ||
      ['at', 'what', 'for'].includes(second)
    )
      return true;
    if (lexicon.isWalking(first) ? PREPOSITIONS.has(second) : ONWARDS.has(second)) return true;
    return lexicon.namesThing(second) && !lexicon.shareAName(first, second);
  }
}
