/** A command that means the same in every game, and that the session carries out itself. */
export type CommonCommand =
  | { readonly verb: 'save' | 'load'; readonly slot: string | undefined }
  | { readonly verb: PlainVerb; /** What a hint is to be about. */ readonly about?: string };

type PlainVerb = keyof typeof PHRASES;

const PHRASES = {
  undo: ['undo', 'undo that', 'undo move', 'undo turn', 'undo last move'],
  redo: ['redo'],
  'undo step': ['undo step'],
  'redo step': ['redo step'],
  again: ['again', 'g', 'repeat', 'do it again', 'try again'],
  restart: ['restart', 'restart game', 'new game', 'start over', 'start again', 'play again'],
  saves: ['saves', 'list saves', 'slots'],
  score: ['score', 'status', 'points', 'my score', 'show score'],
  'full score': ['full score', 'fullscore', 'score details', 'detailed score', 'score breakdown'],
  help: ['help', '?', 'h', 'help me', 'commands', 'instructions', 'how to play', 'verbs'],
  hint: ['hint', 'hints', 'clue', 'stuck', 'i am stuck', "i'm stuck", 'give me a hint', 'next hint'],
  winnable: ['winnable', 'can i win', 'can i still win'],
  rewind: ['rewind'],
  amusing: ['amusing'],
  solution: ['solution', 'walkthrough', 'watch solution'],
  guide: ['guide'],
  'guide off': ['guide off'],
  'guide request': ['guide on', 'guide request', 'guide on request'],
  'guide always': ['guide always'],
  menu: ['menu', 'main menu'],
  exit: ['exit', 'quit', 'exit game', 'quit game', 'q!'],
} as const;

const VERB_BY_PHRASE = new Map<string, PlainVerb>(
  (Object.keys(PHRASES) as PlainVerb[]).flatMap((verb) => PHRASES[verb].map((phrase) => [phrase, verb] as const)),
);

const SLOT_COMMAND = /^(save|load|restore)(?:\s+(.*))?$/is;
const HINT_ABOUT = /^hint about (.+)$/is;
/** Every line is asked about several times, and nearly all are turned away by their first word. */
const FIRST_WORDS = [...VERB_BY_PHRASE.keys(), 'save', 'load', 'restore'].map(
  (phrase) => /^[a-z]*/.exec(phrase)?.[0] || '\\?',
);
const MAY_BE_COMMON = new RegExp(`^\\s*(?:${[...new Set(FIRST_WORDS)].join('|')})(?![a-z])`, 'i');
const NAMES_NO_SLOT = /^(?:(?:the|my) )?game$/i;

/** The one-word common commands, for parsers to complete and to mend. */
export const COMMON_WORDS: readonly string[] = [
  ...['save', 'load', 'restore'],
  ...[...VERB_BY_PHRASE.keys()].filter((phrase) => /^[a-z]{2,}$/.test(phrase)),
];

/** Those that throw away or overwrite something, or give the game away: a typo is never mended into one. */
export const FINAL_WORDS: readonly string[] = [
  'exit',
  'quit',
  'restart',
  'load',
  'restore',
  'save',
  'menu',
  'solution',
  'walkthrough',
];

export function readCommonCommand(clause: string): CommonCommand | undefined {
  if (!MAY_BE_COMMON.test(clause)) return undefined;
  const tidy = clause.trim().replace(/\s+/g, ' ');
  const bare = tidy.replace(/(?<=\w)[.!?]+$/, '');
  const verb = VERB_BY_PHRASE.get(tidy.toLowerCase()) ?? VERB_BY_PHRASE.get(bare.toLowerCase());
  if (verb) return { verb };

  const about = HINT_ABOUT.exec(bare)?.[1];
  if (about) return { verb: 'hint', about };

  const match = SLOT_COMMAND.exec(bare);
  if (!match) return undefined;
  const name = (match[2] ?? '').replace(/^(?:game )?as /i, '');
  return {
    verb: match[1].toLowerCase() === 'save' ? 'save' : 'load',
    slot: name === '' || NAMES_NO_SLOT.test(name) ? undefined : name.replace(/^"(.*)"$/, '$1') || undefined,
  };
}
