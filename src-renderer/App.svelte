<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import Lazy from './parts/Lazy.svelte';
  import Problems from './parts/Problems.svelte';
  import PlayScreen from './play/PlayScreen.svelte';
  import { app } from './state/app.svelte';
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

  const isGameAwaited = Boolean(new URLSearchParams(location.search).get('game'));
  const systemReducesMotion = new MediaQuery('prefers-reduced-motion: reduce');

  $effect.pre(() => {
    if (!app.isStarted) return;
    const { theme, textSize, motion } = app.settings;
    const still = motion === 'reduced' || (motion === 'system' && systemReducesMotion.current);
    const root = document.documentElement;
    root.dataset.theme = theme;
    root.style.setProperty('--text-scale', String(textSize / 100));
    root.style.setProperty('--motion', still ? '0' : '1');
  });

  const title = $derived(app.play ? `${app.play.snapshot.title} – CPeria` : 'CPeria');
</script>

<svelte:head><title>{title}</title></svelte:head>

{#if app.farewell}
  {#await import('./menus/Farewell.svelte') then { default: Farewell }}<Farewell snapshot={app.farewell} />{/await}
{:else if app.isStarted || !isGameAwaited}
  {#if app.play}
    {#key app.play}<PlayScreen play={app.play} />{/key}
  {:else}
    <Lazy load={SCREENS[app.screen]} />
  {/if}
  {#if app.dialog}<Lazy load={DIALOGS[app.dialog]} />{/if}
  <Problems />
  <DropZone />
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
