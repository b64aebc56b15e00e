import { dequal } from 'dequal';
import { type Game, isUnderWay, type Report, type Standing } from '../core/game';
import { LIMITS } from '../core/limits';
import type { Verdict } from '../core/planner';
import { withCommas } from '../core/text/english';
import { aside, type Passage, printable } from '../core/text/passage';
import { CommandDispatcher, type SessionContext } from './commandDispatcher';
import type { Attempt } from './history';
import { type Solver } from './solver';
import { Playthrough } from './playthrough';
import { type Exchange, type GuideMode, refused, type Reply } from './reply';
import type { SaveStore } from './saveStore';
import { Slots } from './slots';

export interface SessionOptions {
  readonly saves: SaveStore;
  readonly seed?: number;
  readonly solver: Solver;
  /** Where the guide's setting is kept. The GUIDE command assigns to it. */
  readonly preferences?: { guide: GuideMode };
}

const KEPT = { undoLines: 120, autosaveExchanges: 60, saveExchanges: 10 };

/** One game being played. Every line goes through `submit`, whether it was typed, clicked or piped. */
export class Session<State = unknown, Command = unknown, View = unknown> {
  readonly slots: Slots;
  /** The latest exchanges. */
  transcript: Exchange[];
  private dispatcher: CommandDispatcher<State, Command>;
  private readonly context: SessionContext;

  constructor(
    game: Game<State, Command, View>,
    { saves, seed = 1, solver, preferences = { guide: 'request' } }: SessionOptions,
  ) {
    const { state, passages } = game.start(seed);
    this.slots = new Slots(saves);
    this.transcript = [{ passages }];
    const latestExchanges = (): Exchange[] => this.transcript.slice(-KEPT.saveExchanges);
    this.context = { slots: this.slots, seed, solver, preferences, latestExchanges };
    this.dispatcher = this.dispatcherFor(Playthrough.from(game, state));
  }

  get game(): Game<State, Command, View> {
    return this.playthrough.game as Game<State, Command, View>;
  }

  get state(): State {
    return this.playthrough.state;
  }

  get standing(): Standing {
    return this.playthrough.standing;
  }

  get view(): View {
    return this.game.view(this.state, this.playthrough.noticed);
  }

  get report(): Report {
    return this.game.report(this.state);
  }

  get canUndo(): boolean {
    return this.playthrough.canUndo;
  }

  get canRedo(): boolean {
    return this.playthrough.canRedo;
  }

  /** Whether the guide has helped since the game was started. */
  get guided(): boolean {
    return this.playthrough.attempt.guided;
  }

  get attempt(): Readonly<Attempt> {
    return this.playthrough.attempt;
  }

  /** The commands played since the last start, LOAD or REWIND, as far back as UNDO reaches. */
  get commands(): string[] {
    return this.playthrough.commands;
  }

  /** Whether the latest commands are exactly those that SOLUTION gave in this attempt. */
  get copiedSolution(): boolean {
    const shown = this.playthrough.shownSolution;
    return this.guided && shown !== undefined && dequal(this.commands.slice(-shown.length), shown);
  }

  /** Parts that stay identical for as long as there is nothing new to save. */
  get progress(): readonly unknown[] {
    return this.playthrough.progress;
  }

  /** Carries out one line. Wait for the reply before submitting the next. */
  async submit(typed: string): Promise<Reply> {
    const tooLong = typed.length > LIMITS.lineLength;
    const line = printable(tooLong ? `${typed.slice(0, 40)}…` : typed).trim();
    const reply = tooLong
      ? refused(`That line is too long: the limit is ${withCommas(LIMITS.lineLength)} characters.`)
      : await this.dispatcher.answer(line);
    this.transcript.push({ line, passages: reply.passages });
    if (this.transcript.length > 2 * KEPT.autosaveExchanges) this.transcript.splice(0, KEPT.autosaveExchanges);
    return reply;
  }

  complete(line: string): string[] {
    return line.length > LIMITS.lineLength ? [] : this.dispatcher.complete(line);
  }

  /** The verdict that the guide volunteers after a turn, if it is set to. */
  automaticVerdict(): Promise<Verdict | undefined> {
    return this.dispatcher.automaticVerdict();
  }

  /** What SAVE would write. */
  save(): string {
    return this.playthrough.save(0, { transcript: this.context.latestExchanges() });
  }

  autosave(writer?: string): string {
    return this.playthrough.save(KEPT.undoLines, {
      writer,
      transcript: this.transcript.slice(-KEPT.autosaveExchanges),
    });
  }

  /**
   * Takes up a game where its autosave left off, undo steps and all.
   * @throws SaveError, with the session unchanged
   */
  resume(autosave: string): { readonly wasEdited: boolean } {
    const [playthrough, { transcript, notes }] = Playthrough.resumed(this.game, autosave);
    this.dispatcher = this.dispatcherFor(playthrough);
    this.transcript = [...transcript];
    this.announce(
      this.dispatcher.commonReplies.afterJump('Continuing your game. RESTART begins a new one.', ...notes).passages,
    );
    return { wasEdited: notes.length > 0 };
  }

  /** For a game that an edit of its world has changed: a warning if it can no longer be won. */
  lossWarning(): Promise<Passage[]> {
    return this.dispatcher.lossWarning();
  }

  /** Opens a resumed session on a new game. UNDO leads back into the old one. */
  beginAgain(): void {
    const left = isUnderWay(this.standing)
      ? [aside('This is a new game. UNDO brings back the one that you left.')]
      : [];
    this.transcript = [{ passages: [...left, ...this.dispatcher.startAfresh('new game')] }];
  }

  /** Puts something before the newest words of the transcript. */
  preface(passages: readonly Passage[]): void {
    const last = this.transcript.length - 1;
    this.transcript[last] = { ...this.transcript[last], passages: [...passages, ...this.transcript[last].passages] };
  }

  /** Adds to the transcript something that no line asked for. */
  announce(passages: readonly Passage[]): void {
    this.transcript.push({ passages });
  }

  /**
   * Goes on under edited rules, with the player where they were.
   * @returns what had to change
   * @throws SaveError if the game in hand is impossible under them, with the session unchanged
   */
  replaceGame(game: Game<State, Command, View>): readonly string[] {
    const save = { ...(JSON.parse(this.autosave()) as object), game: game.id };
    const [playthrough, { notes }] = Playthrough.resumed(game, JSON.stringify(save));
    this.dispatcher = this.dispatcherFor(playthrough);
    return notes;
  }

  /** Begins afresh under edited rules, and returns their opening. */
  startOver(game: Game<State, Command, View>): readonly Passage[] {
    const { state, passages } = game.start(this.context.seed);
    this.dispatcher = this.dispatcherFor(Playthrough.from(game, state));
    return passages;
  }

  /** Puts the game in a state that play did not lead to, as one step that can be undone. */
  jumpTo(state: State, cause: string): void {
    this.playthrough.jump(state, cause);
  }

  private get playthrough(): Playthrough<State, Command> {
    return this.dispatcher.playthrough;
  }

  private dispatcherFor(playthrough: Playthrough<State, Command>): CommandDispatcher<State, Command> {
    return new CommandDispatcher(playthrough, this.context);
  }
}
