<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Menu from '@lucide/svelte/icons/menu';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Save from '@lucide/svelte/icons/save';
  import Undo from '@lucide/svelte/icons/undo-2';
  import AfterPaint from '../components/AfterPaint.svelte';
  import { phoneLayout } from '../dom/device';
  import { connection } from '../state/connection.svelte';
  import { launcher } from '../state/launcher.svelte';
  import { router } from '../state/router.svelte';
  import { settings } from '../state/settings.svelte';
  import type { ActiveGame } from '../state/activeGame.svelte';

  const { game }: { game: ActiveGame } = $props();
  const snapshot = $derived(game.snapshot);
  const inMaze = $derived(snapshot.view.kind === 'maze');
  const hasRoom = $derived(phoneLayout() !== 'upright');
  const shown = $derived(game.moment?.standing ?? snapshot.standing);
  const score = $derived(shown.scoreLabel);
  const over = $derived(snapshot.standing.status !== 'playing');
</script>

{#snippet tool(label: string, Icon: typeof Menu, enabled: boolean, action: string | (() => void))}
  <button
    class="button quiet small"
    title={label}
    disabled={!enabled}
    data-command={typeof action === 'string' ? action : undefined}
    onclick={typeof action === 'string' ? () => game.send(action) : action}
  >
    <Icon /><span class="label">{label}</span>
  </button>
{/snippet}

<header>
  {#if inMaze && !game.authoring && connection.standalone !== 'game'}
    <div class="back">{@render tool('Mazes', ChevronLeft, true, () => launcher.close('mazes'))}</div>
  {/if}
  <h1>{snapshot.title}</h1>
  {#if snapshot.view.kind === 'adventure'}
    <p class="standing">
      {#key score}<strong>{score}</strong>{/key}
      <span class="turn">turn {shown.turn}</span>
    </p>
  {/if}
  <nav aria-label="Game">
    <AfterPaint>
      {@render tool('Undo', Undo, snapshot.canUndo, 'undo')}
      <!-- On a phone these are in the menu. -->
      {#if hasRoom}
        {@render tool('Redo', Redo, snapshot.canRedo, 'redo')}
        {@render tool('Save', Save, !over, 'save')}
        {@render tool('Load', FolderOpen, true, () => (router.dialog = 'saves'))}
      {/if}
      {#if settings.current.guide !== 'off'}{@render tool('Hint', Lightbulb, !over, 'hint')}{/if}
      {#if inMaze && hasRoom}{@render tool('Keys', Keyboard, true, () => (router.dialog = 'instructions'))}{/if}
      {@render tool('Menu', Menu, true, () => (router.dialog = 'menu'))}
    </AfterPaint>
  </nav>
</header>

<style>
  header {
    display: flex;
    gap: min(1.2rem, 1.5vw);
    align-items: center;
    padding: min(0.4rem, 0.8vh) min(0.7rem, 1.6vh) min(0.4rem, 0.8vh) min(1.1rem, 2.4vh);
    white-space: nowrap;
  }

  .back {
    position: relative;
    display: flex;
    margin-inline: -0.6rem -0.4rem;
  }

  h1 {
    flex: 1;
    overflow: hidden;
    color: var(--accent);
    font-size: min(1.25rem, 4vh);
    font-style: italic;
    line-height: 1.5;
    text-overflow: ellipsis;
  }

  .standing {
    display: flex;
    gap: 0.6em;
    align-items: baseline;
    font-size: min(0.95rem, 3.8vh);
    font-variant-numeric: tabular-nums;
  }

  strong {
    animation: pop var(--gentle);
  }

  .turn {
    color: var(--text-soft);
    font-size: 0.9em;
    font-style: italic;
  }

  nav {
    position: relative;
    display: flex;
    /* That of its buttons, which come a moment later. */
    min-height: 1.87rem;
  }

  @container window (width < 56rem) {
    .label {
      position: absolute;
      clip-path: inset(50%);
      font-size: 0;
    }

    nav {
      min-height: calc(2.2 * min(1rem, 3.6vh));
    }

    .button {
      padding: 0;
      font-size: min(1rem, 3.6vh);
    }
  }

  :global([data-phone]) header {
    min-height: 44px;
    padding-block: 0;
    padding-right: 0;
  }

  :global([data-phone]) :is(h1, .standing, .button) {
    font-size: min(1rem, 18px);
  }

  :global([data-phone='upright']) .turn {
    display: none;
  }
</style>
