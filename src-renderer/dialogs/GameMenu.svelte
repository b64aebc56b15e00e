<!-- @component Everything that can be done with the open game beyond playing it. -->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import CircleQuestionMark from '@lucide/svelte/icons/circle-question-mark';
  import Crown from '@lucide/svelte/icons/crown';
  import Eye from '@lucide/svelte/icons/eye';
  import Feather from '@lucide/svelte/icons/feather';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Globe from '@lucide/svelte/icons/globe';
  import House from '@lucide/svelte/icons/house';
  import LayoutGrid from '@lucide/svelte/icons/layout-grid';
  import LogOut from '@lucide/svelte/icons/log-out';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Rewind from '@lucide/svelte/icons/rewind';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import Sliders from '@lucide/svelte/icons/sliders-horizontal';
  import Dialog from '../components/Dialog.svelte';
  import { phoneLayout } from '../dom/device';
  import { catalog } from '../state/catalog.svelte';
  import { exportPage, exportTranscript } from '../state/commands';
  import { connection } from '../state/connection.svelte';
  import { launcher } from '../state/launcher.svelte';
  import { router } from '../state/router.svelte';
  import { settings } from '../state/settings.svelte';

  const { game } = launcher;
  const { standalone } = connection;
  const status = $derived(game?.snapshot.standing.status);
  const playing = $derived(status === 'playing');
  const inMaze = game?.snapshot.view.kind === 'maze';
  const bestWin = $derived(game && catalog.bestWin(game.snapshot.key));
  if (inMaze) void catalog.readMazes();

  function act(action: string | (() => void)): void {
    router.dialog = undefined;
    if (typeof action === 'string') void launcher.game?.send(action);
    else action();
  }
</script>

{#snippet entry(label: string, Icon: typeof House, action: string | (() => void), enabled = true)}
  <button disabled={!enabled} onclick={() => act(action)}>
    <Icon /><span>{label}</span>
    {#if typeof action === 'string'}<code aria-hidden="true">{action}</code>{/if}
  </button>
{/snippet}

<Dialog title="Menu" onclose={() => (router.dialog = undefined)}>
  <div class="group">
    {#if inMaze && !game?.authoring && standalone !== 'game'}{@render entry('All mazes', LayoutGrid, () =>
        launcher.close('mazes'),
      )}{/if}
    {@render entry('Saved games', FolderOpen, () => (router.dialog = 'saves'))}
    {#if phoneLayout()}{@render entry('Redo', Redo, 'redo', game?.snapshot.canRedo === true)}{/if}
    {@render entry('Start again', RotateCcw, 'restart')}
    {#if inMaze}
      {@render entry(
        'Replay your best win',
        Crown,
        () => bestWin && game?.replayBestWin(bestWin),
        bestWin !== undefined,
      )}
    {/if}
    {#if !standalone && !game?.authoring}
      {@render entry('Export as a web page', Globe, () => game && exportPage(game.snapshot.key))}
    {/if}
    {@render entry('Export the transcript', ScrollText, () => exportTranscript())}
  </div>
  {#if settings.current.guide !== 'off'}
    <div class="group">
      {@render entry('Can I still win?', CircleQuestionMark, 'winnable', playing)}
      {@render entry(
        'Back to a turn I can win from',
        Rewind,
        'rewind',
        status !== 'won' && game?.snapshot.canUndo === true,
      )}
      {@render entry('Watch a solution', Eye, 'solution', playing)}
    </div>
  {/if}
  <div class="group">
    {@render entry('Instructions', BookOpen, () => (router.dialog = 'instructions'))}
    {@render entry('Settings', Sliders, () => (router.dialog = 'settings'))}
    {#if standalone}{@render entry('Credits', Feather, () => (router.dialog = 'credits'))}{/if}
  </div>
  {#if !standalone}
    <div class="group">
      {@render entry('Main menu', House, 'menu')}
      {@render entry('Exit', LogOut, 'exit')}
    </div>
  {/if}
</Dialog>

<style>
  .group + .group {
    margin-top: 0.4rem;
    padding-top: 0.4rem;
    border-top: 1px solid var(--edge);
  }

  button {
    display: flex;
    gap: 0.8rem;
    align-items: center;
    width: 100%;
    padding: 0.35rem 0.7rem;
    border-radius: var(--radius);
    color: var(--accent);
    font-size: 1.05rem;
    text-align: start;
  }

  button:hover:enabled {
    background: var(--raised);
  }

  button:disabled {
    opacity: 0.4;
  }

  span {
    flex: 1;
    color: var(--text);
  }

  code {
    color: var(--text-soft);
    font-size: 0.78rem;
  }
</style>
