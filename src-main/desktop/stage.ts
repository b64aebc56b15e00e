import { CPeriaError, messageOf } from '../engine/core/errors';
import { verdictSentence } from '../engine/session/guide';
import { SearchCancelled } from '../engine/session/solver';
import { refused } from '../engine/session/reply';
import type { Library } from '../files/library';
import type { Listing } from '../files/listing';
import { Searcher } from '../files/searcher';
import { freshSeed } from '../files/seed';
import { Sitting, type SittingOptions } from '../files/sitting';
import type { Answer, Notice, OpenedGame, GameSnapshot } from '../app/protocol/play';

const EXCHANGES_SHOWN = 60;
/** How long a line waits behind a search before it stops that search. Most hints come sooner. */
const PATIENCE_MS = 1500;

/** The game that the window is showing, and the order in which its lines are answered. */
export class Stage {
  readonly searcher: Searcher;
  /** Called when a game has been opened or closed. */
  onChange: () => void = () => undefined;
  private current: Sitting | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private waitingLines = 0;

  constructor(
    readonly library: Library,
    readonly tell: (notice: Notice) => void,
  ) {
    this.searcher = new Searcher((spent) => tell({ kind: 'searching', spent }));
  }

  get isOpen(): boolean {
    return this.current !== undefined;
  }

  get sitting(): Sitting {
    if (!this.current) throw new CPeriaError('No game is open.');
    return this.current;
  }

  get snapshot(): GameSnapshot {
    return snapshotOf(this.sitting);
  }

  get opening(): OpenedGame {
    return { snapshot: this.snapshot, transcript: this.sitting.session.transcript.slice(-EXCHANGES_SHOWN) };
  }

  /** The page never names a file: it can reach only what is on the shelf. */
  shelved(key: string): Listing {
    const { library, current } = this;
    const listing = [...library.worlds(), ...library.mazes(), library.lastPlayed(), current?.listing].find(
      (entry) => entry?.key === key,
    );
    if (!listing) throw new CPeriaError('That game is no longer there. Its files may have been moved or deleted.');
    return listing;
  }

  /** @throws ContentError, with the game that was open still open */
  open(listing: Listing, how: SittingOptions['how']): OpenedGame {
    this.flush();
    const sitting = new Sitting(listing, this.library, { how, seed: freshSeed(), solver: this.searcher });
    this.close();
    this.current = sitting;
    this.onChange();
    this.watch();
    return this.opening;
  }

  send(line: string): Promise<Answer> {
    const { sitting } = this;
    const impatience = this.waitingLines++ > 0 ? setTimeout(() => this.searcher.cancel(), PATIENCE_MS) : undefined;
    return this.inTurn(async () => {
      clearTimeout(impatience);
      const reply = await sitting
        .submit(line)
        .catch((error: unknown) =>
          refused(`CPeria met a fault of its own, and your game is safe: ${messageOf(error)}`),
        );
      if (--this.waitingLines === 0) this.watch();
      return { reply: reply as Answer['reply'], snapshot: snapshotOf(sitting) };
    });
  }

  /** Does something to the game once every line sent before it has been answered. */
  inTurn<Value>(action: () => Value | Promise<Value>): Promise<Value> {
    const answer = this.queue.then(action);
    this.queue = answer.catch(() => undefined);
    return answer;
  }

  /** Under GUIDE ALWAYS, tells the window how the game stands, unless it has moved on by the time that is known. */
  watch(): void {
    const { current } = this;
    if (!current || this.library.data.preferences.guide !== 'always') return;
    setImmediate(async () => {
      if (this.waitingLines > 0) return;
      const { state } = current.session;
      try {
        const verdict = await current.session.watch();
        if (verdict && this.current === current && current.session.state === state) {
          this.tell({ kind: 'verdict', verdict: verdict.kind, text: verdictSentence(verdict) });
        }
      } catch (error) {
        if (!(error instanceof SearchCancelled))
          this.tell({ kind: 'problem', text: `The guide failed: ${messageOf(error)}` });
      }
    });
  }

  flush(): void {
    this.current?.flush();
  }

  close(): void {
    this.searcher.cancel();
    this.flush();
    this.current = undefined;
    this.onChange();
  }
}

function snapshotOf({ listing, session }: Sitting): GameSnapshot {
  const { game, view, standing, canUndo, canRedo } = session;
  return { key: listing.key, title: game.title, view, standing, canUndo, canRedo };
}
