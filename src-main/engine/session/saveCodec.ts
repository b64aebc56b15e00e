import { SaveError } from '../core/errors';
import type { Game } from '../core/game';
import type { Attempt, HistoryEntry } from './history';
import { applyPatch, difference, type Patch } from './patch';
import type { Exchange } from './reply';
import { parseSave, SAVE_FORMAT, type SaveFile } from './saveFormat';

/** What a save holds, in the session's own terms. */
interface Snapshot<State> {
  /** Oldest first; the last is the present. */
  readonly moments: readonly HistoryEntry<State>[];
  readonly noticed: Iterable<string>;
  readonly transcript: readonly Exchange[];
}

/** A save that has been read and found whole. */
export interface Restored<State> {
  readonly state: State;
  readonly attempt: Attempt;
  readonly noticed: readonly string[];
  readonly transcript: readonly Exchange[];
  /** What had to change because the game was edited since. */
  readonly notes: readonly string[];
  /** The present and what led to it, newest first. Each is worked out when asked for, which keeps a launch quick. */
  moments(): Iterator<HistoryEntry<State>>;
}

/** More than an autosave ever holds. It bounds the work that a made-up file can cause. */
const MOST_UNDO_STEPS = 5000;

/** Turns one game's snapshots into the text of a save, and back. */
export class SaveCodec<State> {
  /** The autosave is written again and again, but the way back from each moment is worked out once. */
  private readonly undoPatches = new WeakMap<HistoryEntry<State>, Patch>();

  constructor(private readonly game: Game<State>) {}

  write({ moments, noticed, transcript }: Snapshot<State>): string {
    const present = moments[moments.length - 1];
    const { place, scoreLabel, turn, status } = this.game.standing(present.state);
    const undo = moments
      .slice(1)
      .map((moment, before) => ({
        cause: moment.cause,
        reached: moment.reached,
        back: this.undoPatch(moment, moments[before]),
      }))
      .reverse()
      .slice(0, MOST_UNDO_STEPS);
    const save: SaveFile = {
      cperia: 'save',
      format: SAVE_FORMAT,
      game: this.game.id,
      title: this.game.title,
      summary: { place, score: scoreLabel, turn, status },
      state: this.game.encode(present.state),
      guided: present.attempt.guided,
      noticed: [...noticed],
      // Boards are left out: they are large, and the state draws the last one again.
      transcript: transcript.map(({ line, passages }) => ({
        line,
        passages: passages.filter(({ style }) => style !== 'board'),
      })),
      undo: undo.length > 0 ? undo : undefined,
    };
    return `${JSON.stringify(save)}\n`;
  }

  /**
   * Checks all of a save and changes nothing.
   * @throws SaveError
   */
  read(text: string): Restored<State> {
    const save = parseSave(text);
    if (save.game !== this.game.id) throw new SaveError('other-game', `it belongs to another game, ${save.title}`);
    const { state, notes } = this.game.decode(save.state);
    const { noticed, transcript, guided } = save;
    const attempt = { guided };
    return { state, attempt, noticed, transcript, notes, moments: () => this.readMoments(save, state, attempt) };
  }

  private *readMoments(save: SaveFile, present: State, attempt: Attempt): Generator<HistoryEntry<State>> {
    let [data, state] = [save.state, present];
    for (const { cause, reached, back } of (save.undo ?? []).slice(0, MOST_UNDO_STEPS)) {
      let earlier: State;
      try {
        data = applyPatch(data, back as Patch);
        earlier = this.game.decode(data).state;
      } catch {
        // An undo step that no longer fits the world must not cost the player the game itself.
        break;
      }
      yield { state, cause, reached, attempt };
      state = earlier;
    }
    yield { state, cause: 'start', reached: 'jumped', attempt };
  }

  private undoPatch(moment: HistoryEntry<State>, before: HistoryEntry<State>): Patch {
    const patch =
      this.undoPatches.get(moment) ?? difference(this.game.encode(moment.state), this.game.encode(before.state));
    this.undoPatches.set(moment, patch);
    return patch;
  }
}
