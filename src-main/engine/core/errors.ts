/** Something to tell the author of a world or a map. */
export interface Finding {
  readonly severity: 'error' | 'warning';
  readonly file: string;
  /** Counted from 1. A fault of the whole file is on line 1. */
  readonly line: number;
  readonly message: string;
  /** The line itself, cut short if it is long. */
  readonly excerpt?: string;
  /** The lines that would mend it, to take the place of as many from its line on. */
  readonly mended?: readonly string[];
  /** Its kind. By this a comment can silence a warning. */
  readonly code?: WarningCode | 'no-win';
  /** It only follows from another finding, as a thing is out of reach because its room is. */
  readonly isSecondary?: boolean;
  /** For a dead end: the commands that lead into it from the start. */
  readonly commands?: readonly string[];
}

export type WarningCode =
  'dead-end' | 'unreachable' | 'idle-rule' | 'unset-flag' | 'unused-door' | 'unmentioned' | 'art' | 'misread';

export function formatFinding({ severity, file, line, message }: Finding): string {
  return `${file}:${line}: ${severity === 'warning' ? 'warning: ' : ''}${message}`;
}

/** A fault whose message is written for the player. Any other error is a bug. */
export class CPeriaError extends Error {}

/** A world or a map that cannot be played. */
export class ContentError extends CPeriaError {
  constructor(readonly findings: readonly Finding[]) {
    super(findings.map(formatFinding).join('\n'));
  }

  static at(file: string, line: number, message: string): ContentError {
    return new ContentError([{ severity: 'error', file, line, message }]);
  }
}

export type SaveFault =
  | 'missing'
  | 'empty'
  | 'cut-short'
  | 'garbage'
  | 'other-game'
  | 'newer'
  | 'impossible'
  | 'too-large'
  | 'unreadable'
  | 'unwritable'
  | 'bad-name';

/** A save that cannot be read or written. The message is a clause that follows "because": "the egg is in two places". */
export class SaveError extends CPeriaError {
  constructor(
    readonly fault: SaveFault,
    cause: string,
  ) {
    super(cause);
  }

  /** True only where no release and no edit of the game could ever read the file. */
  get isDamage(): boolean {
    return ['empty', 'cut-short', 'garbage', 'too-large'].includes(this.fault);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
