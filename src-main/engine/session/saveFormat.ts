import * as z from 'zod/mini';
import { SaveError } from '../core/errors';
import { STATUSES } from '../core/game';
import { PASSAGE_STYLES } from '../core/text/passage';

export const SAVE_FORMAT = 1;

/** For a schema that is used too seldom to repay compiling it. */
const NO_COMPILING = { jitless: true };

const reached = z.enum(['played', 'joined', 'jumped']);

const attempt = { guided: z.boolean(), edition: z.optional(z.string()) };
/** What one step was, and the patch that takes it back. `before` is set where the step began another attempt. */
const undoStep = z.object({ cause: z.string(), reached, back: z.unknown(), before: z.optional(z.object(attempt)) });

const headerSchema = z.object({ cperia: z.literal('save'), format: z.number() });

const saveSchema = z.object({
  cperia: z.literal('save'),
  format: z.literal(SAVE_FORMAT),
  game: z.string(),
  title: z.string(),
  /** Lets a list of saves be drawn without loading the game. */
  summary: z.object({
    place: z.string(),
    score: z.string(),
    turn: z.number(),
    status: z.enum(STATUSES),
  }),
  state: z.unknown(),
  ...attempt,
  /** That of its slot, in the letter case in which it was typed. */
  name: z.optional(z.string()),
  /** Autosaves only: the same for all that one session writes. */
  writer: z.optional(z.string()),
  noticed: z.array(z.string()),
  transcript: z.array(
    z.object({
      line: z.optional(z.string()),
      passages: z.array(z.object({ style: z.enum(PASSAGE_STYLES), text: z.string() })),
    }),
  ),
  /** Autosaves only, newest first. */
  undo: z.optional(z.array(undoStep)),
});

export type SaveFile = z.infer<typeof saveSchema>;
export type UndoStep = z.infer<typeof undoStep>;

const SIGNATURE = '{"cperia":"save"';

/**
 * Checks the wrapping of a save. Its `state` is for the game to check.
 * @throws SaveError
 */
export function parseSave(text: string): SaveFile {
  if (text.trim() === '') throw new SaveError('empty', 'the file is empty');
  const data = parseJson(text);
  const header = headerSchema.safeParse(data, NO_COMPILING).data;
  if (!header) throw notASave();
  if (header.format > SAVE_FORMAT) {
    throw new SaveError(
      'newer',
      `a newer CPeria wrote it (save format ${header.format}; this one reads ${SAVE_FORMAT})`,
    );
  }
  const save = saveSchema.safeParse(data, NO_COMPILING);
  if (!save.success) throw new SaveError('garbage', `its "${String(save.error.issues[0].path[0])}" part is damaged`);
  return save.data;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    const start = text.slice(0, 100).replace(/\s/g, '').slice(0, SIGNATURE.length);
    if (SIGNATURE.startsWith(start)) throw new SaveError('cut-short', 'the file is cut short or damaged');
    throw notASave();
  }
}

function notASave(): SaveError {
  return new SaveError('garbage', 'the file is not a CPeria save');
}
