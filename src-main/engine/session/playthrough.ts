import { type Game, isNoticed, type Standing, type Step } from '../core/game';
import { type Attempt, History, type HistoryEntry, type UndoUnit } from './history';
import type { Exchange } from './reply';
import { type Restored, SaveCodec } from './saveCodec';

/** Where a player is in a game, how they got there and what they have noticed. It deals in states, never in words. */
export class Playthrough<State, Command> {
  /** What the player has examined. Like a memory, it is not taken back by UNDO. */
  readonly noticed: Set<string>;
  private readonly history: History<State>;
  private readonly snapshots: SaveCodec<State>;
  private lineActed = false;
  private cachedStanding: { readonly state: State; readonly standing: Standing } | undefined;

  private constructor(
    readonly game: Game<State, Command>,
    past: Iterator<HistoryEntry<State>>,
    noticed: Iterable<string>,
  ) {
    this.history = new History(past);
    this.noticed = new Set(noticed);
    this.snapshots = new SaveCodec(game);
  }

  static from<State, Command>(game: Game<State, Command>, state: State): Playthrough<State, Command> {
    const start: HistoryEntry<State> = { state, cause: 'start', reached: 'jumped', attempt: { guided: false } };
    return new Playthrough(game, [start].values(), []);
  }

  static resumed<State, Command>(game: Game<State, Command>, save: Restored<State>): Playthrough<State, Command> {
    return new Playthrough(game, save.moments(), save.noticed);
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

  /** Every moment before the present, oldest first. */
  get past(): HistoryEntry<State>[] {
    return this.history.recent().slice(0, -1);
  }

  /** Whatever is played from here to the next call is one step for UNDO. */
  beginLine(): void {
    this.lineActed = false;
  }

  play(command: Command, cause: string): Step<State> {
    const step = this.game.apply(this.state, command);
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

  load({ state, attempt, noticed }: Restored<State>, cause: string): void {
    this.jump(state, cause, attempt);
    for (const id of noticed) this.noticed.add(id);
  }

  /** The text of a save that holds the present, and the way back for `undoLines` UNDOs. */
  save(undoLines: number, transcript: readonly Exchange[]): string {
    return this.snapshots.write({ moments: this.history.recent(undoLines), noticed: this.noticed, transcript });
  }
}
