import type { EditorSnapshot } from '../../src-main/app/protocol/editor';
import type { MenuItem, Notice, Startup } from '../../src-main/app/protocol/play';
import { bridge } from './bridge';
import { catalog } from './catalog.svelte';
import { exportTranscript } from './commands';
import { launcher } from './launcher.svelte';
import { problems } from './problems.svelte';
import { router } from './router.svelte';
import { settings } from './settings.svelte';

/** Fills the stores from the main process at startup, and then hands each of its notices to the store concerned. */
class Connection {
  /** Until the main process has answered, there are no settings and no games. */
  isStarted = $state(false);
  version = '';
  /** Set in an exported page, which holds one game or all the mazes, and has no title screen, workshop or Exit. */
  standalone: Startup['standalone'] = $state();
  notices: string | undefined;
  /** Set by the world editor, whose code is loaded only when it is first opened. */
  onWorldChanged: ((snapshot: EditorSnapshot) => void) | undefined;

  async start(): Promise<void> {
    const startup = await bridge.call('startup');
    this.isStarted = true;
    this.version = startup.version;
    this.standalone = startup.standalone;
    this.notices = startup.notices;
    settings.current = startup.settings;
    catalog.mainMenu = startup.mainMenu;
    for (const problem of startup.problems) problems.report(problem);
    bridge.listen(dispatch);
    if (startup.opening) launcher.enter(startup.opening);
    else if (!startup.mainMenu && !startup.standalone) void catalog.readMainMenu();
    if (startup.menu) void chooseMenuItem(startup.menu);
  }
}

export const connection = new Connection();

function dispatch(notice: Notice): void {
  const { game } = launcher;
  switch (notice.kind) {
    case 'searching':
      game?.showSearchProgress(notice.spent);
      break;
    case 'verdict':
      if (game) game.verdict = { kind: notice.verdict, text: notice.text };
      break;
    case 'problem':
      problems.report(notice.text);
      break;
    case 'settings':
      settings.current = notice.settings;
      break;
    case 'command':
      // Ctrl+S belongs to the dialog, where a name may have been typed.
      if (notice.line === 'save' && router.dialog) break;
      router.dialog = undefined;
      void game?.send(notice.line);
      break;
    case 'menu':
      void chooseMenuItem(notice.item);
      break;
    case 'remark':
      game?.remark(notice.snapshot, notice.passages);
      break;
    case 'edited':
      if (game) [game.authoring, game.edits] = [true, game.edits + 1];
      break;
    case 'world-changed':
      connection.onWorldChanged?.(notice.snapshot);
      break;
    case 'opened':
      launcher.enter(notice.opening);
      break;
    case 'main-menu':
      catalog.mainMenu = notice.menu;
      break;
    default:
      notice satisfies never;
  }
}

async function chooseMenuItem(item: MenuItem): Promise<void> {
  if (item === 'rescue') {
    await launcher.close();
    router.show(item);
  } else if (item === 'export-transcript') {
    await exportTranscript();
  } else {
    router.dialog = item;
  }
}
