import type {
  Result,
  Startup,
  Difficulty,
  MenuItem,
  Notice,
  OpenedGame,
  GameSnapshot,
} from '../../src-main/app/protocol/play';
import type { AnyEvent } from '../../src-main/engine/games';
import type { Reply } from '../../src-main/engine/session/reply';
import type { Settings } from '../../src-main/app/userData/preferences';
import type { MazeEntry, MainMenu, WorldEntry } from '../../src-main/app/catalog/menuEntries';
import { cuesFor } from '../sound/cues';
import { Speaker } from '../sound/speaker';
import { bridge } from './bridge';
import { Play } from './play.svelte';

/** What fills the window while no game is open. */
export type Screen = 'title' | 'rescue' | 'mazes' | 'workshop';
export type DialogName = 'menu' | 'saves' | 'settings' | 'instructions' | 'credits';

/** What the whole window shows. It mirrors the main process, and decides nothing about any game. */
class App {
  /** Until main has answered, there are no settings, no shelf and no game. */
  isStarted = $state(false);
  version = '';
  settings: Settings = $state.raw()!;
  mainMenu: MainMenu | undefined = $state.raw();
  mazes: readonly MazeEntry[] = $state.raw([]);
  screen: Screen = $state('title');
  dialog: DialogName | undefined = $state();
  play: Play | undefined = $state.raw();
  /** How the game that the player has just left stood, for the menu to show. */
  parting: GameSnapshot | undefined = $state.raw();
  /** Set once the player has asked to quit. */
  farewell: GameSnapshot | undefined = $state.raw();
  problems: readonly string[] = $state.raw([]);
  /** Why the last game could not be opened, which is old news once another is tried. */
  #refusal: string | undefined;
  readonly #speaker = new Speaker();

  start(startup: Startup): void {
    this.isStarted = true;
    this.version = startup.version;
    this.settings = startup.settings;
    this.mainMenu = startup.mainMenu;
    this.problems = startup.problems;
    bridge.listen((notice) => this.#hear(notice));
    if (startup.opening) this.enter(startup.opening);
    else if (!startup.mainMenu) void this.readMainMenu();
    if (startup.menu) void this.#choose(startup.menu);
  }

  async readMainMenu(): Promise<void> {
    this.mainMenu = await bridge.call('mainMenu');
  }

  async readMazes(): Promise<void> {
    this.mazes = await bridge.call('mazes');
  }

  show(screen: Screen): void {
    this.parting = undefined;
    this.screen = screen;
  }

  async open(key: string, how: 'continue' | 'new'): Promise<void> {
    this.tryToEnter(await bridge.call('open', key, how));
  }

  /** Continues the game if one is under way, and otherwise starts it. */
  resume({ key, progress }: Pick<WorldEntry, 'key' | 'progress'>): Promise<void> {
    return this.open(key, progress ? 'continue' : 'new');
  }

  async openRandomMaze(difficulty: Difficulty): Promise<void> {
    this.tryToEnter(await bridge.call('openRandomMaze', difficulty));
  }

  tryToEnter(attempt: Result<OpenedGame>): void {
    if (this.#refusal) this.dismiss(this.#refusal);
    this.#refusal = attempt.ok ? undefined : attempt.problem;
    if (attempt.ok) this.enter(attempt.value);
    else this.report(attempt.problem);
  }

  enter(opening: OpenedGame): void {
    this.play?.stopSolution();
    this.dialog = undefined;
    this.play = new Play(opening, (reply, snapshot) => this.#follow(reply, snapshot));
  }

  async changeSettings(change: Partial<Settings>): Promise<void> {
    this.settings = await bridge.call('changeSettings', change);
  }

  async exportTranscript(): Promise<void> {
    const attempt = await bridge.call('exportTranscript');
    if (!attempt.ok) this.report(attempt.problem);
  }

  report(problem: string): void {
    if (!this.problems.includes(problem)) this.problems = [...this.problems, problem];
  }

  dismiss(problem: string): void {
    this.problems = this.problems.filter((other) => other !== problem);
  }

  quit(): void {
    void bridge.call('quit');
  }

  #follow(reply: Reply<AnyEvent>, snapshot: GameSnapshot): void {
    if (this.settings.sound) this.#speaker.play(cuesFor(reply));
    if (reply.leave === 'exit') this.farewell = snapshot;
    if (reply.leave === 'menu') void this.#leave(snapshot);
  }

  async #leave(snapshot: GameSnapshot): Promise<void> {
    this.play?.stopSolution();
    await bridge.call('close');
    await this.readMainMenu();
    if (this.screen !== 'workshop') this.screen = snapshot.view.kind === 'maze' ? 'rescue' : 'title';
    this.parting = snapshot;
    this.dialog = undefined;
    this.play = undefined;
  }

  async #choose(item: MenuItem): Promise<void> {
    if (item === 'rescue') {
      if (this.play) await this.#leave(this.play.snapshot);
      this.show(item);
    } else if (!this.play && (item === 'saves' || item === 'export-transcript')) {
      this.report('Open a game first: saves and transcripts belong to one.');
    } else if (item === 'export-transcript') {
      await this.exportTranscript();
    } else {
      this.dialog = item;
    }
  }

  #hear(notice: Notice): void {
    switch (notice.kind) {
      case 'searching':
        this.play?.noteSearch(notice.spent);
        break;
      case 'verdict':
        if (this.play) this.play.verdict = { kind: notice.verdict, text: notice.text };
        break;
      case 'problem':
        this.report(notice.text);
        break;
      case 'settings':
        this.settings = notice.settings;
        break;
      case 'main-menu':
        this.mainMenu = notice.menu;
        break;
      case 'command':
        this.dialog = undefined;
        void this.play?.send(notice.line);
        break;
      case 'menu':
        void this.#choose(notice.item);
        break;
      case 'remark':
        this.play?.remark(notice.snapshot, notice.passages);
        break;
      case 'edited':
        if (this.play) [this.play.authoring, this.play.edits] = [true, this.play.edits + 1];
        break;
      case 'opened':
        this.enter(notice.opening);
        break;
    }
  }
}

export const app = new App();
