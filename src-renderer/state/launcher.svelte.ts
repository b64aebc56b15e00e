import type { WorldEntry } from '../../src-main/app/catalog/menuEntries';
import type { Answer, Difficulty, OpenedGame, Result } from '../../src-main/app/protocol/play';
import { tonesForReply } from '../sound/effects';
import { mixer } from '../sound/mixer';
import { ActiveGame } from './activeGame.svelte';
import { bridge } from './bridge';
import { catalog } from './catalog.svelte';
import { problems, succeeded } from './problems.svelte';
import { router, type Screen } from './router.svelte';

/** Opens and closes games. At most one is open. */
class GameLauncher {
  game: ActiveGame | undefined = $state.raw();
  /** Why the last game could not be opened. It is dismissed when another is tried. */
  #lastFailure: string | undefined;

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

  tryToEnter(result: Result<OpenedGame>): void {
    if (this.#lastFailure) problems.dismiss(this.#lastFailure);
    this.#lastFailure = result.ok ? undefined : result.problem;
    if (succeeded(result)) this.enter(result.value);
  }

  enter(opened: OpenedGame): void {
    this.game?.closeReplay();
    router.dialog = undefined;
    this.game = new ActiveGame(opened, (answer) => this.#afterAnswer(answer));
  }

  /** @param screen where to go, if not to the menu that the game belongs to */
  async close(screen?: Screen): Promise<void> {
    const { game } = this;
    if (!game) return;
    game.closeReplay();
    await bridge.call('close');
    await Promise.all([catalog.readMainMenu(), screen === 'mazes' && catalog.readMazes()]);
    if (router.screen !== 'workshop') router.screen = game.snapshot.view.kind === 'maze' ? 'rescue' : 'title';
    if (screen) router.screen = screen;
    router.lastGame = game.snapshot;
    router.dialog = undefined;
    this.game = undefined;
  }

  #afterAnswer({ reply, snapshot }: Answer): void {
    if (!this.game?.moment) mixer.playEffect(tonesForReply(reply, snapshot.view.kind === 'maze'));
    if (reply.leave === 'exit') router.farewell = snapshot;
    if (reply.leave === 'menu') void this.close();
  }
}

export const launcher = new GameLauncher();
