import { type Game, isNoticed, type Standing, type Step } from '../core/game';
import { type Attempt, History, type HistoryEntry, type UndoUnit } from './history';
import { type RestoredSave, SaveCodec, type SaveExtras } from './saveCodec';

/** Where a player is in a game, how they got there and what they have noticed. It deals in states, never in words. */
export class Playthrough<State, Command> {
  /** What the player has examined or been told in this game. Like a memory, it is not taken back by UNDO. */
  readonly noticed: Set<string>;
  /** The commands that SOLUTION last gave. */
  shownSolution: readonly string[] | undefined;
  private lineActed = false;
  private cachedStanding: { readonly state: State; readonly standing: Standing } | undefined;

  private constructor(
    readonly game: Game<State, Command>,
    private readonly history: History<State>,
    private readonly codec = new SaveCodec(game),
    noticed: Iterable<string> = [],
  ) {
    this.noticed = new Set(noticed);
  }

  static from<State, Command>(game: Game<State, Command>, state: State): Playthrough<State, Command> {
    return new Playthrough(
      game,
      new History({ state, cause: 'start', reached: 'jumped', attempt: freshAttempt(game) }),
    );
  }

  /** @throws SaveError */
  static resumed<State, Command>(
    game: Game<State, Command>,
    text: string,
  ): [Playthrough<State, Command>, RestoredSave<State>] {
    const codec = new SaveCodec(game);
    const save = codec.read(text);
    return [new Playthrough(game, save.history, codec, save.noticed), save];
  }

  get state(): State {
    return this.history.present.state;
  }

  get standing(): Standing {
    // Asked several times for each line, and worked out once.
    if (!this.cachedStanding || this.cachedStanding.state !== this.state)
      this.cachedStanding = { state: this.state, standing: this.game.standing(this.state) };
    return this.cachedStanding.standing;
  }

  get isOver(): boolean {
    return this.standing.status !== 'playing';
  }

  get attempt(): Attempt {
    return this.history.present.attempt;
  }

  get canUndo(): boolean {
    return this.history.canUndo;
  }

  get canRedo(): boolean {
    return this.history.canRedo;
  }

  /** Whether a command has been played since the line began, or since the last jump within it. */
  get hasActed(): boolean {
    return this.lineActed;
  }

  /** Every entry before the present, oldest first. */
  get past(): HistoryEntry<State>[] {
    return this.history.past;
  }

  /** The commands played since the last jump, oldest first. */
  get commands(): string[] {
    const entries = this.history.newestFirst(Infinity);
    const jump = entries.findIndex(({ reached }) => reached === 'jumped');
    return entries
      .slice(0, jump)
      .map(({ cause }) => cause)
      .reverse();
  }

  /** What a save would hold, in parts that stay identical for as long as nothing happens. */
  get progress(): readonly unknown[] {
    return [this.history.present, this.attempt.guided, this.noticed.size];
  }

  /** Whatever is played from here to the next call is one step for UNDO. */
  beginLine(): void {
    this.lineActed = false;
  }

  play(command: Command, cause: string): Step<State> {
    const step = this.game.apply(this.state, command, this.noticed);
    for (const event of step.events) if (isNoticed(event)) this.noticed.add(event.id);
    if (step.state !== this.state) {
      this.history.record({
        state: step.state,
        cause,
        reached: this.lineActed ? 'joined' : 'played',
        attempt: this.attempt,
      });
      this.lineActed = true;
    }
    return step;
  }

  /** @returns the causes of the steps that it went over */
  travel(way: 'undo' | 'redo', unit: UndoUnit): string[] {
    this.beginLine();
    return this.history[way](unit);
  }

  /** Goes to a state that play did not lead to, as one step that can be undone. */
  jump(state: State, cause: string, attempt = this.attempt): void {
    this.beginLine();
    this.history.record({ state, cause, reached: 'jumped', attempt });
  }

  restart(state: State, cause: string): void {
    this.jump(state, cause, freshAttempt(this.game));
    this.noticed.clear();
  }

  load({ history: { present }, noticed }: RestoredSave<State>, cause: string): void {
    this.jump(present.state, cause, present.attempt);
    for (const id of noticed) this.noticed.add(id);
  }

  /** The text of a save that holds the present, and the way back for `undoLines` UNDOs. */
  save(undoLines: number, extras: SaveExtras): string {
    return this.codec.write(this.history, undoLines, this.noticed, extras);
  }
}

const freshAttempt = ({ edition }: Pick<Game, 'edition'>): Attempt => ({ guided: false, edition });
