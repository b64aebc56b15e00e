import { readCommonCommand } from '../../core/commonCommands';
import { DIRECTION_BY_WORD } from '../language/directions';
import { ARTICLES, tokenise, wordSet, type Token } from '../language/words';
import type { Lexicon } from './lexicon';
import { isPronoun } from './pronouns';

/** Manners and manner: they change nothing about what is asked. */
const COURTESIES = wordSet(`
  please pls plz kindly just now carefully quickly slowly quietly gently closely firmly bravely cautiously politely
  softly loudly boldly thoroughly really simply also actually basically honestly finally anyway probably angrily nervously
  sadly happily calmly silently swiftly hastily stealthily sneakily casually eagerly desperately frantically furiously
  violently vigorously tightly lightly briefly patiently immediately suddenly repeatedly warily`);

const HESITATIONS = 'ok|okay|alright|maybe|perhaps|um|umm|er|erm|uh|hm|hmm|oh|ah|ooh|wow|lol|dude';
const LEAD_IN = `(?:${HESITATIONS}|so|and|then|next|first|well|,) `;
const CALL_FOR_ATTENTION = new RegExp(`^(?:${HESITATIONS}|hello|hi|hey|yes|no)$`);
const INTENTIONS = [
  'go(?= (?:get|find|take|pick|fetch|talk|kill|look|attack|ask) )',
  '(?:i|we) (?:want to|would like to|wish to|need to|will|shall|try to|wanna)',
  'im going to|im gonna|gonna|wanna|lemme',
  '(?:can|could|may|shall|should|would) (?:i|we|you)',
  'id like to|ill|let me|let us|lets?(?! go of| [\\w ]+ (?:go|out) $)|try to|try and|attempt to|i|we|you',
];
const PREAMBLE = new RegExp(`^(?:${LEAD_IN})*(?:(?:${INTENTIONS.join('|')}) )?`);
const PREAMBLE_WORDS: ReadonlySet<string> = new Set(['let', ...(PREAMBLE.source.match(/[a-z]+|,/g) ?? [])]);
const LONGEST_PREAMBLE = 8;

/** How many characters are enough to tell how a clause starts. Looking no further keeps the time linear. */
const GLANCE = 60;

const SENTENCE_END = /(?<!\b(?:mr|mrs|ms|dr|st))[.;!?]+|\bthen\b|\band\b|[,&]/gi;
const SLOT_COMMAND = /^\s*(?:please,? )?(?:save|load|restore)(?:\s|$)/i;
const SLOT_END = /(?<=[^\s./\\])\.\s|;|,\s|\s(?:and|then)\s/i;

/** A clause's words without articles, courtesies or a preamble such as "I want to". */
export function significantTokens(clause: string): Token[] {
  const all = tokenise(clause);
  const tokens = all.filter(({ word }) => !COURTESIES.has(word) && !ARTICLES.has(word));
  while (tokens.at(-1)?.word === ',' || (tokens.length > 1 && tokens.at(-1)?.word === 'again')) tokens.pop();
  if (tokens.length < 2 || !PREAMBLE_WORDS.has(tokens[0].word)) return tokens;
  const opening = `${tokens
    .slice(0, LONGEST_PREAMBLE)
    .map(({ word }) => word)
    .join(' ')} `;
  const skipped = PREAMBLE.exec(opening)?.[0].split(' ').filter(Boolean).length ?? 0;
  return skipped < tokens.length ? tokens.slice(skipped) : tokens;
}

/** Cuts a line at full stops and THEN, and at AND or a comma where a new command starts. */
export function splitClauses(line: string, lexicon: Lexicon): string[] {
  const [, endangered] = /^save the (\p{L}+)\W*$/iu.exec(line) ?? [];
  if (endangered && lexicon.namesCharacter(endangered.toLowerCase())) return [`rescue the ${endangered}`];
  if (!/[.;!?,&]|then|and/i.test(line) || (!SLOT_COMMAND.test(line) && readCommonCommand(line))) return [line];
  const clauses: string[] = [];
  let start = 0;
  const cut = (end: number, next: number): void => {
    const clause = line
      .slice(start, end)
      .replace(/^[\s,]+/, '')
      .trim();
    if (/[\p{L}\p{N}]/u.test(clause) && !/^(?:and|please)$/i.test(clause))
      clauses.push(clause.replace(/(?:,|\sand)$/i, ''));
    start = next;
  };
  const cutSlotCommands = (): void => {
    while (start < line.length && SLOT_COMMAND.test(line.slice(start, start + GLANCE))) {
      const end = SLOT_END.exec(line.slice(start));
      cut(end ? start + end.index : line.length, end ? start + end.index + end[0].length : line.length);
    }
  };

  cutSlotCommands();
  for (const { 0: mark, index } of line.matchAll(SENTENCE_END)) {
    if (index < start) continue;
    const next = index + mark.length;
    if (/^(?:and|[,&])$/i.test(mark)) {
      const [before, after] = [line.slice(start, Math.min(index, start + GLANCE)), line.slice(next, next + GLANCE)];
      if (!isCommand(before, lexicon) || !startsNewCommand(after, lexicon)) continue;
    }
    cut(index, next);
    cutSlotCommands();
  }
  cut(line.length, line.length);
  return clauses.length > 0 ? clauses : [line];
}

function isCommand(text: string, lexicon: Lexicon): boolean {
  const words = significantTokens(text).map(({ word }) => word);
  const isAddress = words.length === 1 && (lexicon.namesCharacter(words[0]) || CALL_FOR_ATTENTION.test(words[0]));
  return words.length > 0 && !isAddress && lexicon.startsCommand(words[0]);
}

function startsNewCommand(text: string, lexicon: Lexicon): boolean {
  const [first, second] = tokenise(text.split(/[.;!?]/)[0])
    .map(({ word }) => word)
    .filter((word) => !COURTESIES.has(word));
  if (first === undefined || !lexicon.startsCommand(first)) return false;
  if (DIRECTION_BY_WORD.has(first) || !lexicon.namesThing(first)) return true;
  // "Take the lamp and ring" names a thing; "take the lamp and ring the bell" gives a command.
  return (
    second !== undefined &&
    (ARTICLES.has(second) || isPronoun(second) || (lexicon.namesThing(second) && !lexicon.shareAName(first, second)))
  );
}
