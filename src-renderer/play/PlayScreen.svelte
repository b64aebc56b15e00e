<!-- @component The open game: its bar, its own layout and the console, which lasts through every turn and ending. -->
<script lang="ts">
  import AfterPaint from '../components/AfterPaint.svelte';
  import { isTouching } from '../dom/device';
  import { isDialogOpen, isShortcut, isTextField } from '../dom/keys';
  import type { ActiveGame } from '../state/activeGame.svelte';
  import CommandLine from './CommandLine.svelte';
  import GuideBar from './GuideBar.svelte';
  import Log from './Log.svelte';
  import MomentCaption from './MomentCaption.svelte';
  import PhonePanels from './PhonePanels.svelte';
  import TopBar from './TopBar.svelte';

  const { game }: { game: ActiveGame } = $props();
  const view = $derived(game.moment?.beat.view ?? game.snapshot.view);
  /** A maze shows its replay itself, with the controls beside its board. */
  const replay = $derived(view.kind === 'adventure' ? game.replay : undefined);
  const replayed = $derived(replay?.frame?.view.kind === 'adventure' ? replay.frame.view : undefined);
  const roomId = $derived(view.kind === 'adventure' ? view.room.id : '');
  const layout = $derived(view.kind === 'adventure' && view.ending ? 'ending' : view.kind);

  let commandLine: CommandLine;
  let log: Log;
  let line = $state('');
  /** The command that a click would send, for the thing under the pointer. */
  let preview: string | undefined = $state();

  /** Ctrl+Z and Ctrl+Y edit text wherever there is some, and otherwise undo and redo a turn. */
  function undoCommandFor({ ctrlKey, metaKey, altKey, shiftKey, key, target }: KeyboardEvent): string | undefined {
    const isEditingText = commandLine.hasFocus() ? line !== '' : isTextField(target);
    if (!(ctrlKey || metaKey) || altKey || isEditingText || isDialogOpen()) return undefined;
    return { z: shiftKey ? 'redo' : 'undo', y: 'redo' }[key.toLowerCase()];
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!event.repeat) game.moment?.stop();
    const undoCommand = undoCommandFor(event);
    if (undoCommand) {
      event.preventDefault();
      void game.send(undoCommand);
    }
    if (event.defaultPrevented || event.isComposing || isShortcut(event) || isDialogOpen()) return;
    const target = event.target as HTMLElement;
    const atPrompt = commandLine.hasFocus() || target === document.body;
    if (!atPrompt && isTextField(target)) return;

    if (atPrompt && (event.key === 'PageUp' || event.key === 'PageDown')) {
      event.preventDefault();
      log.turnPage(event.key === 'PageUp' ? -1 : 1);
    } else if (atPrompt ? event.key !== 'Tab' && event.key !== 'Shift' : /^\S$|^Dead$/u.test(event.key)) {
      commandLine.focus();
    }
  }

  function focusUnlessTouching(): void {
    if (!isTouching()) commandLine.focus();
  }

  /** A clicked button never takes the focus, so a later Space or Enter cannot press it again. */
  function onmousedown(event: MouseEvent): void {
    if (isDialogOpen() || !(event.target as Element).closest('button, [data-tile]')) return;
    event.preventDefault();
    focusUnlessTouching();
  }

  function onclick(event: MouseEvent): void {
    const byMouse = event.detail > 0;
    const isTyping = isTextField(event.target) && !(event.target as Element).matches('[type=range]');
    if (byMouse && !isTyping && getSelection()?.type !== 'Range') focusUnlessTouching();
  }

  function onpointerover(event: PointerEvent): void {
    const pointed = (event.target as Element).closest<HTMLElement>('[data-command], [data-exit]')?.dataset;
    const exit = view.kind === 'adventure' && view.exits.find(({ direction }) => direction === pointed?.exit);
    preview = exit ? exit.command : pointed?.command;
  }

  // A turn can take away the very button that had the focus, and what was under the pointer.
  $effect(() => {
    void game.exchanges;
    preview = undefined;
    if (document.activeElement === document.body) focusUnlessTouching();
  });
</script>

<svelte:window {onkeydown} {onmousedown} {onclick} {onpointerover} />

<div class="screen">
  <div class="bars">
    <TopBar {game} />
    {#if game.authoring}
      {#await import('../workshop/AuthorBar.svelte') then { default: AuthorBar }}<AuthorBar {game} />{/await}
    {/if}
  </div>
  <main class={[layout, { watching: replay, staged: game.moment }]}>
    <AfterPaint>
      {#if view.kind === 'maze'}
        {#await import('../rescue/MazeLayout.svelte') then { default: MazeLayout }}<MazeLayout
            {game}
            {view}
            bind:line
          />{/await}
      {:else if view.ending}
        {#await import('./AdventureEnding.svelte') then { default: AdventureEnding }}
          <AdventureEnding {game} ending={view.ending} characters={view.characters} />
        {/await}
      {:else}
        {#await import('../adventure/AdventureLayout.svelte') then { default: AdventureLayout }}
          <PhonePanels room={roomId} inert={replay !== undefined}>
            {#key game.edits}<AdventureLayout {game} view={replayed ?? view} />{/key}
          </PhonePanels>
        {/await}
      {/if}
    </AfterPaint>
    <section class="console" aria-label="Console">
      <div class="story" hidden={replay !== undefined}>
        <Log bind:this={log} exchanges={game.exchanges} newestOnly={view.kind === 'maze'} />
        {#if game.moment}<MomentCaption moment={game.moment} />{/if}
      </div>
      {#if replay}
        {#await import('./AdventureReplay.svelte') then { default: AdventureReplay }}
          <AdventureReplay {game} {replay} />
        {/await}
      {/if}
      <GuideBar {game} />
      <CommandLine bind:this={commandLine} bind:line {game} {preview} />
    </section>
  </main>
</div>

<style>
  .screen {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }

  /* Each layout places its own parts in these areas. */
  main {
    --gap: min(0.7rem, 1.6vh);

    display: grid;
    padding: 0 var(--gap) var(--gap);
  }

  .adventure {
    --side: clamp(18rem, 27vw, 28rem);
    --book: calc(100vw - var(--side));
    --picture: min(55vh, clamp(var(--book) / 3.1, 100vh - 25.5rem, var(--book) / 2.3));

    grid-template:
      'picture picture side' var(--picture)
      'room console side' minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr) var(--side);
  }

  .maze {
    grid-template:
      'game notes' auto
      'game console' minmax(0, 1fr) / minmax(0, 1fr) 17rem;
    column-gap: var(--gap);
  }

  @container window (width >= 70rem) and (height >= 40rem) {
    .maze:has(> :global(.wide)) {
      grid-template: 'game game' minmax(0, 1fr) 'notes console' 10.4rem / minmax(0, 1fr) 25rem;
      gap: var(--gap);
    }
  }

  .ending {
    grid-template: 'art game' minmax(0, 1fr) 'art console' 9rem / minmax(0, 1fr) minmax(0, 1.2fr);
    gap: var(--gap);
  }

  .story:not([hidden]) {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  /* The room's page stands back, so that the eye goes between the picture and the beat's words. */
  .staged :global([aria-label='Room'] > *) {
    opacity: 0.3;
    transition: opacity var(--gentle);
  }

  .console {
    position: relative;
    display: flex;
    flex-direction: column;
    grid-area: console;
    min-width: 0;
    min-height: 0;
    overflow: hidden;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--page);
  }

  /* Older lines fade out at the top of the page instead of being cut. */
  .console::after {
    position: absolute;
    inset: 0 0.9rem auto 1.2rem;
    height: 1rem;
    background: linear-gradient(var(--page) 40%, transparent);
    content: '';
    pointer-events: none;
  }

  /* The console is the right-hand page of the book, and the room the left. */
  .adventure .console {
    border-color: var(--edge-strong);
    border-left-color: var(--edge);
    border-radius: 0 var(--radius) var(--radius) 0;
    background: linear-gradient(90deg, var(--page-shade), var(--page) 1.3rem);
  }

  @container window (width < 54rem) or (height < 31rem) {
    .adventure,
    .ending {
      grid-template: 'game console' minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr);
      gap: var(--gap);
    }

    .maze {
      grid-template: 'game notes' auto 'game console' minmax(0, 1fr) / minmax(0, 1fr) min(17rem, 36vw);
    }

    .adventure .console {
      border-color: var(--edge);
      border-radius: var(--radius);
      background: var(--page);
    }
  }

  :global(html[data-phone]) main {
    --gap: 5px;

    gap: var(--gap);
  }

  :global([data-phone]) main .console {
    border-color: var(--edge);
    border-radius: var(--radius);
    background: var(--page);
  }

  :global([data-phone='upright']) .adventure {
    grid-template: 'picture' min(40vw, 21%) 'tabs' auto 'panel' minmax(0, 1fr) 'console' minmax(0, 0.92fr) / 100%;
  }

  :global([data-phone='sideways']) .adventure {
    grid-template:
      'picture tabs' auto
      'picture panel' 22%
      'console panel' minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr);
  }

  /* A solution's words and controls need the panel's room. */
  :global([data-phone='upright']) .adventure.watching {
    grid-template: 'picture' min(55vw, 30%) 'console' minmax(0, 1fr) / 100%;
  }

  :global([data-phone='sideways']) .adventure.watching {
    grid-template: 'picture console' minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr);
  }

  :global([data-phone='upright']) .ending {
    grid-template: 'game' minmax(0, 1fr) 'console' 9rem / 100%;
  }

  :global([data-phone='upright']) .maze {
    grid-template: 'game' minmax(0, 1fr) 'notes' auto 'console' max(8.4rem, 26%) / 100%;
  }

  :global([data-phone='sideways']) .maze {
    grid-template-columns: minmax(0, 1fr) max(16.5rem, 34vw);
  }

  /* The on-screen keyboard leaves room for the console alone. */
  @container window ((height < 380px) and (width < 560px)) or (height < 240px) {
    :global(html[data-phone]) .screen main {
      display: block;
      overflow: hidden;
    }

    :global([data-phone]) main > :global(:not(.console)) {
      display: none !important;
    }

    :global([data-phone]) .console {
      height: 100%;
    }

    :global([data-phone='sideways']) .bars > :global(*) {
      display: none;
    }
  }
</style>
