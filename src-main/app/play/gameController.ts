import { CPeriaError, messageOf } from '../../engine/core/errors';
import type { Passage } from '../../engine/core/text/passage';
import type { Difficulty } from '../../engine/maze/generator/mazeSpec';
import { verdictSentence } from '../../engine/session/guide';
import { refused } from '../../engine/session/reply';
import { SearchCancelled } from '../../engine/session/solver';
import type { GameCatalog } from '../catalog/gameCatalog';
import { GameMenus } from '../catalog/gameMenus';
import type { MainMenu, MazeEntry } from '../catalog/menuEntries';
import type { InstalledGame } from '../ports/gameFiles';
import type { SearchRunner } from '../ports/searchRunner';
import type { Answer, GameSnapshot, Notice, OpenedGame } from '../protocol/play';
import { type OpenOptions, PersistentSession } from './persistentSession';
import { freshSeed } from './seed';

const EXCHANGES_SHOWN = 60;
/** How long a line waits behind a search before it stops that search. Most hints come sooner. */
const LONGEST_WAIT_MS = 1500;

/** What a window talks to: it holds the open game, and answers its lines in the order sent. */
export class GameController {
  /** Called when a game has been opened or closed. */
  onChange: () => void = () => undefined;
  private readonly menus: GameMenus;
  private current: PersistentSession | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private waitingLines = 0;

  constructor(
    readonly catalog: GameCatalog,
    readonly searches: SearchRunner,
    readonly notify: (notice: Notice) => void,
  ) {
    this.menus = new GameMenus(catalog);
  }

  get isOpen(): boolean {
    return this.current !== undefined;
  }

  get game(): PersistentSession {
    if (!this.current) throw new CPeriaError('No game is open.');
    return this.current;
  }

  get opened(): OpenedGame {
    return { snapshot: snapshotOf(this.game), transcript: this.game.session.transcript.slice(-EXCHANGES_SHOWN) };
  }

  /** Does not wait for worlds to be read: a notice follows each that was pending. */
  mainMenu(): MainMenu {
    this.flush();
    const menu = this.menus.main();
    this.menus
      .readPending(() => this.notify({ kind: 'main-menu', menu: this.menus.main() }))
      .catch((error: unknown) => this.notify({ kind: 'problem', text: `A world was not read: ${messageOf(error)}` }));
    return menu;
  }

  mazes(): Promise<MazeEntry[]> {
    this.flush();
    return this.menus.mazes();
  }

  /** The page never names a file: it can reach only what a menu lists. */
  listed(key: string): InstalledGame {
    const { catalog, current } = this;
    const games = [...catalog.files.worlds(), ...catalog.mazes(), catalog.lastPlayed(), current?.installed];
    const game = games.find((entry) => entry?.key === key);
    if (!game) throw new CPeriaError('That game is no longer there. Its files may have been moved or deleted.');
    return game;
  }

  /** Rejects with a ContentError, and then the game that was open is still open. */
  open(installed: InstalledGame, how: OpenOptions['how']): Promise<OpenedGame> {
    this.searches.cancel();
    return this.enqueue(async () => {
      this.flush();
      const options = { how, seed: freshSeed(), solver: this.searches };
      this.replace(await PersistentSession.open(this.catalog, installed, options));
      this.volunteerVerdict();
      return this.opened;
    });
  }

  async openRandomMaze(difficulty: Difficulty): Promise<OpenedGame> {
    const seed = freshSeed();
    const { text } = await this.searches.generate({ seed, difficulty });
    return this.open(this.catalog.files.addRandomMaze(`${difficulty}-maze-${seed}`, text), 'new');
  }

  send(line: string): Promise<Answer> {
    const { game } = this;
    const timeout = this.waitingLines++ > 0 ? setTimeout(() => this.searches.cancel(), LONGEST_WAIT_MS) : undefined;
    return this.enqueue(async () => {
      clearTimeout(timeout);
      const reply = await game
        .submit(line)
        .catch((error: unknown) =>
          refused(`CPeria met a fault of its own, and your game is safe: ${messageOf(error)}`),
        );
      if (--this.waitingLines === 0) this.volunteerVerdict();
      // A session handles any game's events alike. Those of our games are the ones that the window knows.
      return { reply: reply as Answer['reply'], snapshot: snapshotOf(game) };
    });
  }

  /** Does something to the game once every line sent before it has been answered. */
  enqueue<Value>(action: () => Value | Promise<Value>): Promise<Value> {
    const answer = this.queue.then(action);
    this.queue = answer.catch(() => undefined);
    return answer;
  }

  /** Tells of a change to the game that no line asked for. */
  announce(passages: readonly Passage[]): void {
    this.game.announce(passages);
    this.notify({ kind: 'remark', snapshot: snapshotOf(this.game), passages });
    this.volunteerVerdict();
  }

  /** Under GUIDE ALWAYS, tells the window how the game stands, unless it has moved on by the time that is known. */
  volunteerVerdict(): void {
    const { current } = this;
    if (!current || this.catalog.data.preferences.guide !== 'always') return;
    setTimeout(async () => {
      if (this.waitingLines > 0 || this.current !== current) return;
      const { state } = current.session;
      try {
        const verdict = await current.session.automaticVerdict();
        if (verdict && this.current === current && current.session.state === state) {
          this.notify({ kind: 'verdict', verdict: verdict.kind, text: verdictSentence(verdict) });
        }
      } catch (error) {
        if (!(error instanceof SearchCancelled))
          this.notify({ kind: 'problem', text: `The guide failed: ${messageOf(error)}` });
      }
    });
  }

  flush(): void {
    this.current?.flush();
  }

  close(): void {
    this.replace(undefined);
  }

  private replace(next: PersistentSession | undefined): void {
    this.searches.cancel();
    this.flush();
    this.current = next;
    this.onChange();
  }
}

function snapshotOf({ installed, session }: PersistentSession): GameSnapshot {
  const { game, view, standing, canUndo, canRedo } = session;
  return { key: installed.key, title: game.title, view, standing, canUndo, canRedo };
}
