import { SaveError } from '../core/errors';
import type { Decoded, Game } from '../core/game';
import { type Attempt, type EncodedEntry, History, type HistoryEntry } from './history';
import { applyPatch, difference, type Patch } from './patch';
import type { Exchange } from './reply';
import { parseSave, SAVE_FORMAT, type SaveFile, type UndoStep } from './saveFormat';

/** Beyond these, a line of several commands is stored as one step, so that no chain makes an autosave large. */
const SINGLE_STEPS = 130;
const CAUSE_LENGTH = 60;
const TRANSCRIPT_LENGTH = 24_000;
/** More than an autosave ever held. It bounds the work that a made-up file can cause. */
const MOST_UNDO_STEPS = 5000;

type AnyEntry<State> = HistoryEntry<State> | EncodedEntry;

/** What a save holds beside the game's states. */
export type SaveExtras = Pick<SaveFile, 'name' | 'writer'> & { readonly transcript: readonly Exchange[] };

/** A save that has been read and found whole. */
export interface RestoredSave<State> {
  readonly history: History<State>;
  readonly noticed: readonly string[];
  readonly transcript: readonly Exchange[];
  /** What had to change because the game was edited since. */
  readonly notes: readonly string[];
}

/** Turns one game's history into the text of a save, and back. */
export class SaveCodec<State> {
  /** The autosave is written again and again, but each of its patches is worked out once. */
  private readonly patches = new WeakMap<AnyEntry<State>, { to: AnyEntry<State>; patch: Patch }>();

  constructor(private readonly game: Game<State>) {}

  write(history: History<State>, undoLines: number, noticed: Iterable<string>, extras: SaveExtras): string {
    const { state, attempt } = history.present;
    const { place, scoreLabel, turn, status } = this.game.standing(state);
    const undo = this.undoSteps(history.newestFirst(undoLines));
    const save: SaveFile = {
      cperia: 'save',
      format: SAVE_FORMAT,
      game: this.game.id,
      title: this.game.title,
      summary: { place, score: scoreLabel, turn, status },
      state: this.game.encode(state),
      ...attempt,
      noticed: [...noticed],
      ...extras,
      transcript: shortened(extras.transcript),
      undo: undo.length > 0 ? undo : undefined,
    };
    return `${JSON.stringify(save)}\n`;
  }

  /**
   * Checks all of a save and changes nothing.
   * @throws SaveError
   */
  read(text: string): RestoredSave<State> {
    const save = parseSave(text);
    const { state, notes } = save.game === this.game.id ? this.decode(save) : this.decodeRenamed(save);
    const edition =
      this.game.edition && (save.edition ?? (this.game.decode(save.state).notes.length > 0 ? '' : this.game.edition));
    const [present, ...earlier] = this.entriesOf(save, { guided: save.guided, edition });
    const { cause, reached, attempt } = present;
    const history = new History({ state, cause, reached, attempt }, earlier.reverse(), (entry) =>
      this.decodeEntry(entry),
    );
    return { history, noticed: save.noticed, transcript: save.transcript, notes };
  }

  private decode(save: SaveFile): Decoded<State> {
    const { state, notes } = this.game.decode(save.state);
    const isEarlierEdition = save.edition !== undefined && save.edition !== this.game.edition && notes.length === 0;
    return {
      state,
      notes: isEarlierEdition ? ['It has been edited since, so this game goes on in it as it was.'] : notes,
    };
  }

  /** A save under another id is still this game's if it has its title, or fits it exactly. */
  private decodeRenamed(save: SaveFile): Decoded<State> {
    try {
      const { state, notes } = this.decode(save);
      if (notes.length === 0 || save.title === this.game.title)
        return { state, notes: [`This was saved when the game's id was "${save.game}".`, ...notes] };
    } catch (error) {
      if (!(error instanceof SaveError)) throw error;
    }
    throw new SaveError('other-game', `it belongs to another game, ${save.title}`);
  }

  /** Newest first. An undo step that is damaged ends the list, and must not cost the player the game itself. */
  private entriesOf(save: SaveFile, latest: Attempt): EncodedEntry[] {
    const entries: EncodedEntry[] = [];
    const steps = (save.undo ?? []).slice(0, MOST_UNDO_STEPS);
    let [data, attempt] = [save.state, latest];
    try {
      for (const { cause, reached, back, before } of steps) {
        const earlier = applyPatch(data, back as Patch);
        entries.push({ data, cause, reached, attempt });
        [data, attempt] = [earlier, before ? { edition: attempt.edition, ...before } : attempt];
      }
    } catch {
      // The steps before it cannot be reached.
    }
    entries.push({ data, cause: 'start', reached: 'jumped', attempt });
    for (let at = 1; at < entries.length; at++) {
      this.patches.set(entries[at - 1], { to: entries[at], patch: steps[at - 1].back as Patch });
    }
    return entries;
  }

  private decodeEntry({ data, ...entry }: EncodedEntry): HistoryEntry<State> | undefined {
    try {
      return { ...entry, state: this.game.decode(data).state };
    } catch {
      return undefined;
    }
  }

  private undoSteps(newestFirst: readonly AnyEntry<State>[]): UndoStep[] {
    const steps: UndoStep[] = [];
    let from = 0;
    for (let to = 1; to < newestFirst.length; to++) {
      const { cause, reached } = newestFirst[to - 1];
      if (reached === 'joined' && to > SINGLE_STEPS && to < newestFirst.length - 1) continue;
      const [later, earlier] = [newestFirst[from], newestFirst[to]];
      const { edition, ...help } = earlier.attempt;
      steps.push({
        cause: to - from > 1 ? `${cause.slice(0, CAUSE_LENGTH)} and what followed` : cause,
        reached,
        back: this.patchBetween(later, earlier),
        before:
          earlier.attempt === later.attempt ? undefined : edition === later.attempt.edition ? help : earlier.attempt,
      });
      from = to;
    }
    return steps;
  }

  private patchBetween(from: AnyEntry<State>, to: AnyEntry<State>): Patch {
    const known = this.patches.get(from);
    if (known?.to === to) return known.patch;
    const [later, earlier] = [from, to].map((entry) => ('data' in entry ? entry.data : this.game.encode(entry.state)));
    const patch = difference(later, earlier);
    this.patches.set(from, { to, patch });
    return patch;
  }
}

/** The newest words, up to a length. Boards are left out: they are large, and the state draws the last one again. */
function shortened(transcript: readonly Exchange[]): SaveFile['transcript'] {
  const kept: SaveFile['transcript'] = [];
  let room = TRANSCRIPT_LENGTH;
  for (const { line, passages } of transcript.toReversed()) {
    room -= line?.length ?? 0;
    const words = passages.filter(({ style }) => style !== 'board');
    const lastLeftOut = words.findLastIndex(({ text }) => (room -= text.length + 30) < 0);
    kept.push({ line, passages: words.slice(lastLeftOut + 1) });
    if (room < 0) break;
  }
  return kept.reverse();
}
