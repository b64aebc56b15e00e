import type { Finding } from './errors';
import type { GameSource } from './source';
import type { Passage } from './text/passage';

export const STATUSES = ['playing', 'won', 'lost', 'dead'] as const;
export type Status = (typeof STATUSES)[number];
export type Outcome = 'done' | 'refused' | 'question' | 'unknown-verb' | 'unknown-noun';

/** Something that happened. Text, animation and sound are made from these, and each game has kinds of its own. */
export interface GameEvent {
  readonly kind: string;
}

/** The player examined, read or was told something, which may be a clue. */
export interface NoticedEvent extends GameEvent {
  readonly kind: 'noticed';
  readonly id: string;
}

export const isNoticed = (event: GameEvent): event is NoticedEvent => event.kind === 'noticed';

/** A command was refused, but what it asked for is so already or makes no difference. A chain goes on after it. */
export interface NeedlessEvent extends GameEvent {
  readonly kind: 'needless';
}

/** A command was carried out only in part, so a chain ends with it. */
export interface HaltedEvent extends GameEvent {
  readonly kind: 'halted';
}

/** What one command did. One that costs no turn hands back the very state that it was given. */
export interface Step<State, Event extends GameEvent = GameEvent> {
  readonly state: State;
  readonly outcome: Outcome;
  readonly events: readonly Event[];
  readonly passages: readonly Passage[];
}

/** What a parser made of one clause. `corrected` holds mended words as they were typed. */
export type Reading<Command> = {
  /** Shown before whatever follows: a mended typo, a question, the reason for not understanding. */
  readonly passages: readonly Passage[];
  readonly corrected?: readonly string[];
  /** It asks for nothing, as "Brilliant!" does, and needs no answer in a line that has a command too. */
  readonly isRemark?: boolean;
} & (
  | { readonly kind: 'command'; readonly command: Command }
  /** The clause is this game's way of giving a command that all games share, such as `cz` for `undo step`. */
  | { readonly kind: 'common'; readonly clause: string }
  /** The clause stands for these, in order: `go east twice`. */
  | { readonly kind: 'chain'; readonly clauses: readonly string[] }
  /** `isNeedless` is as the event of that name. */
  | { readonly kind: 'unclear'; readonly outcome: Exclude<Outcome, 'done'>; readonly isNeedless?: boolean }
);

/** One player's side of the conversation. It may remember pronouns and open questions, but never game state. */
export interface Parser<State, Command> {
  /** Fetches what a launch can do without, such as a dictionary. A session waits for it before its first line. */
  prepare?(): Promise<void>;
  /** Cuts a line into the clauses of a chain. Those that are common commands (SAVE name, UNDO) stay whole. */
  split(line: string): string[];
  parse(clause: string, state: State): Reading<Command>;
  /** Whole lines that `line` could grow into, made only of what the player knows. */
  complete(line: string, state: State): string[];
  /** Whether the clause answers an open question or raises a topic, although it reads as a common command. */
  takesAsAnswer?(clause: string, state: State): boolean;
  /** A LOAD or RESTART in other words, if it may be about something in the game: "load the cannon", "play again". */
  deedIn?(clause: string, state: State): string | undefined;
  /** Whether the next clause of the line is still worth trying, now that the last one has been refused. */
  goesOn?(state: State): boolean;
  /** Is shown what came of the command that it last read, because IT may mean something that the reply named. */
  observe?(step: Step<State>): void;
  /** Drops an open question, because a common command came in between. */
  interrupt(): void;
}

/** How a game stands, in terms that every game has. */
export interface Standing {
  readonly status: Status;
  readonly turn: number;
  readonly score: number;
  /** The score for a status bar: "$500,000", "2 of 3 freed". */
  readonly scoreLabel: string;
  /** The score as a full sentence, for SCORE and for whenever play stops. */
  readonly scoreSentence: string;
  /** Where the player is, for a list of saves. */
  readonly place: string;
}

/** Whether there is progress that a player would want to continue. */
export function isUnderWay({ status, turn }: Pick<Standing, 'status' | 'turn'>): boolean {
  return status === 'playing' && turn > 0;
}

/** The fields of `--json` that depend on the kind of game. */
export type Report =
  | { readonly room: string; readonly bag: readonly string[] }
  | { readonly grid: readonly string[]; readonly bombs: number; readonly hostages: number };

export interface Decoded<State> {
  readonly state: State;
  /** What had to change because the world was edited since the save. */
  readonly notes: readonly string[];
}

/** The rules of one game. A game holds no state: each method is handed one, and `apply` returns the next. */
export interface Game<State = unknown, Command = unknown, View = unknown> {
  /** Written into saves, so that another game's save is recognised. */
  readonly id: string;
  readonly title: string;
  /** One line for a menu. */
  readonly blurb: string;
  /** What a player can type once it has ended. */
  readonly afterEnding: string;
  /** Things to try, which AMUSING lists after a win. */
  readonly amusing?: readonly string[];
  /** For a game whose saves go on under the rules that they began with, those rules as text: a maze's map. */
  readonly edition?: string;
  readonly source: GameSource;
  /** What the loader accepted but an author should hear about. */
  readonly warnings: readonly Finding[];

  start(seed: number): Step<State>;
  parser(): Parser<State, Command>;
  /**
   * A step that ends the game tells the ending; the session adds the score and what can be done next.
   * @param noticed the ids from earlier `noticed` events, so that what has been said need not be said the same way
   */
  apply(state: State, command: Command, noticed?: ReadonlySet<string>): Step<State>;
  /** The scene in words, for after UNDO or LOAD. */
  describe(state: State): Passage[];
  help(): Passage[];
  standing(state: State): Standing;
  /** What FULL SCORE adds, where a score has parts. */
  scoreDetails?(state: State): Passage[];
  report(state: State): Report;
  view(state: State, noticed?: ReadonlySet<string>): View;
  /** JSON data keyed by ids, never by position. */
  encode(state: State): unknown;
  /** @throws SaveError when the data is no possible state of this game. */
  decode(data: unknown): Decoded<State>;
}
