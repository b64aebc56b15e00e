<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import Lazy from './components/Lazy.svelte';
  import Problems from './components/Problems.svelte';
  import { moveFocusByArrow } from './dom/arrowNavigation';
  import { phoneLayout } from './dom/device';
  import PlayScreen from './play/PlayScreen.svelte';
  import Soundtrack from './play/Soundtrack.svelte';
  import { connection } from './state/connection.svelte';
  import { launcher } from './state/launcher.svelte';
  import { router } from './state/router.svelte';
  import { settings } from './state/settings.svelte';
  import DropZone from './workshop/DropZone.svelte';

  const SCREENS = {
    title: () => import('./menus/TitleScreen.svelte'),
    rescue: () => import('./menus/RescueMenu.svelte'),
    mazes: () => import('./menus/MazeList.svelte'),
    workshop: () => import('./workshop/WorkshopScreen.svelte'),
  };

  const DIALOGS = {
    menu: () => import('./dialogs/GameMenu.svelte'),
    saves: () => import('./dialogs/Saves.svelte'),
    settings: () => import('./dialogs/Settings.svelte'),
    instructions: () => import('./dialogs/Instructions.svelte'),
    credits: () => import('./dialogs/Credits.svelte'),
  };

  /** The desktop says so in the address, so that the title can be drawn before the main process has answered. */
  const isTitleAwaited = new URLSearchParams(location.search).get('game') === '';
  const systemReducesMotion = new MediaQuery('prefers-reduced-motion: reduce');

  $effect.pre(() => {
    if (!connection.isStarted) return;
    const { theme, textSize, motion } = settings.current;
    const still = motion === 'reduced' || (motion === 'system' && systemReducesMotion.current);
    const root = document.documentElement;
    root.dataset.theme = theme;
    root.style.setProperty('--text-scale', String(textSize / 100));
    root.style.setProperty('--motion', still ? '0' : '1');
  });

  $effect.pre(() => {
    const { dataset } = document.documentElement;
    const layout = phoneLayout();
    if (layout) dataset.phone = layout;
    else delete dataset.phone;
  });

  /** In play the arrows belong to the game, unless a dialog is over it. */
  function onkeydown(event: KeyboardEvent): void {
    const menu = document.querySelector('dialog[open]') ?? (launcher.game ? null : document.querySelector('main'));
    if (menu && !menu.closest('[data-own-arrows]')) moveFocusByArrow(event, menu);
  }

  const title = $derived(launcher.game ? `${launcher.game.snapshot.title} – CPeria` : 'CPeria');
</script>

<svelte:window {onkeydown} />
<svelte:head><title>{title}</title></svelte:head>

{#if router.farewell}
  {#await import('./menus/Farewell.svelte') then { default: Farewell }}<Farewell snapshot={router.farewell} />{/await}
{:else if connection.isStarted || isTitleAwaited}
  {#if launcher.game}
    {#key launcher.game}<PlayScreen game={launcher.game} />{/key}
  {:else if connection.standalone !== 'game'}
    <Lazy load={SCREENS[connection.standalone ? 'mazes' : router.screen]} />
  {/if}
  {#if router.dialog}<Lazy load={DIALOGS[router.dialog]} />{/if}
  <Problems />
  {#if connection.isStarted}<Soundtrack />{/if}
  {#if !connection.standalone}<DropZone />{/if}
{:else}
  <p class="waiting" role="status">Opening your game…</p>
{/if}

<style>
  /* Most games open before this appears. */
  .waiting {
    display: grid;
    height: 100%;
    place-content: center;
    color: var(--text-soft);
    font-style: italic;
    animation: appear 0s 400ms backwards;
  }
</style>
