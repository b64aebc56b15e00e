import { SaveError } from '../core/errors';
import { listOf } from '../core/text/english';
import { done, refused, type Reply } from './reply';
import { parseSave } from './saveFormat';
import type { SaveStore, SlotSummary } from './saveStore';

const PREVIOUS = /^previous(?: (.+))?$/i;

const called = (slot: string | undefined): string => (slot === undefined ? 'Save.dat' : `"${slot}"`);

/** Runs `action`, and hands a SaveError back rather than up. */
function orSaveError<Value>(action: () => Value): Value | SaveError {
  try {
    return action();
  } catch (error) {
    if (error instanceof SaveError) return error;
    throw error;
  }
}

/** A game's saves as the player deals with them: each failure becomes a reply that names its cause. */
export class Slots {
  constructor(private readonly store: SaveStore) {}

  save(slot: string | undefined, text: string): Reply {
    const failure = orSaveError(() => this.store.write(slot, text));
    if (failure instanceof SaveError) return refused(`The game was not saved, because ${failure.message}.`);
    return done(slot === undefined ? 'Game saved to Save.dat.' : `Game saved as "${slot}".`);
  }

  /** `read` checks the text whole. Only if it passes does `adopt` touch the live game. */
  load<Save>(
    name: string | undefined,
    read: (text: string) => Save,
    adopt: (save: Save, title: string) => Promise<Reply>,
  ): Reply | Promise<Reply> {
    const names = this.store.list().map((entry) => entry.name);
    const previous = name === undefined || names.includes(name.toLowerCase()) ? null : PREVIOUS.exec(name);
    const slot = previous ? (previous[1] as string | undefined) : name;
    const readBackup = (): Save => read(this.store.readBackup(slot));
    const title = previous ? `the backup of ${called(slot)}` : called(slot);

    const save = orSaveError(previous ? readBackup : () => read(this.store.read(slot)));
    if (!(save instanceof SaveError)) return adopt(save, title);

    const sentences = [`Could not load ${title}, because ${save.message}.`];
    if (!previous && !(orSaveError(readBackup) instanceof SaveError)) {
      sentences.push(
        `The save before it is whole: type LOAD PREVIOUS${slot === undefined ? '' : ` ${slot}`} to use that.`,
      );
    } else if (save.fault === 'missing' && names.length > 0) {
      sentences.push(`You have ${listOf(this.summaries().map((save) => called(save.name)))}.`);
    }
    return refused([...sentences, 'Your game is unchanged.'].join(' '));
  }

  names(): string[] {
    return this.store.list().flatMap(({ name }) => name ?? []);
  }

  summaries(): SlotSummary[] {
    return this.store.list().map(({ name, savedAt }) => {
      const save = orSaveError(() => parseSave(this.store.read(name)));
      const backup = orSaveError(() => parseSave(this.store.readBackup(name)));
      const previous = backup instanceof SaveError ? undefined : backup.summary;
      if (save instanceof SaveError)
        return { name, previous, problem: `It cannot be loaded, because ${save.message}.` };
      const typed = save.name?.normalize('NFC').toLowerCase() === name?.toLowerCase() ? save.name : undefined;
      return { name: typed ?? name, savedAt, ...save.summary, previous };
    });
  }

  list(): Reply {
    const lines = this.summaries().map(
      (slot) =>
        `${called(slot.name)}: ${'problem' in slot ? slot.problem : `${slot.place}, ${slot.score}, turn ${slot.turn}`}`,
    );
    return done(lines.length > 0 ? lines.join('\n') : 'You have no saves yet. Type SAVE, or SAVE and a name.');
  }
}
