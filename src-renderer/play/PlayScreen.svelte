<!-- @component The open game: its bar, its own layout and the console, which lasts through every turn and ending. -->
<script lang="ts">
  import AfterPaint from '../components/AfterPaint.svelte';
  import { isDialogOpen, isShortcut, isTextField } from '../dom/keys';
  import type { ActiveGame } from '../state/activeGame.svelte';
  import CommandLine from './CommandLine.svelte';
  import GuideBar from './GuideBar.svelte';
  import Log from './Log.svelte';
  import { mazeCommandFor } from './mazeKeys';
  import TopBar from './TopBar.svelte';

  const { game }: { game: ActiveGame } = $props();
  const view = $derived(game.snapshot.view);
  const layout = $derived(view.kind === 'adventure' && view.ending ? 'ending' : view.kind);

  let commandLine: CommandLine;
  let log: Log;
  let line = $state('');
  let clicked = false;
  /** The command that a click would send, for the thing under the pointer. */
  let preview: string | undefined = $state();

  /** A text box takes these keys for its own undo, even when it is empty, so the native menu would never hear them. */
  function travelFor({ ctrlKey, metaKey, altKey, shiftKey, key }: KeyboardEvent): string | undefined {
    if (!(ctrlKey || metaKey) || altKey || line !== '' || !commandLine.hasFocus()) return undefined;
    return { z: shiftKey ? 'redo' : 'undo', y: 'redo' }[key.toLowerCase()];
  }

  function onkeydown(event: KeyboardEvent): void {
    const travel = travelFor(event);
    if (travel) {
      event.preventDefault();
      void game.send(travel);
    }
    if (event.defaultPrevented || event.isComposing || isShortcut(event) || isDialogOpen()) return;
    const target = event.target as HTMLElement;
    const atPrompt = commandLine.hasFocus() || target === document.body;
    if (!atPrompt && isTextField(target)) return;

    const move = view.kind === 'maze' && line === '' ? mazeCommandFor(event) : undefined;
    if (move && (atPrompt || (event.key !== ' ' && target.matches('button')))) {
      event.preventDefault();
      if (!event.repeat && !view.ending) void game.send(move);
    } else if (atPrompt && (event.key === 'PageUp' || event.key === 'PageDown')) {
      event.preventDefault();
      log.turnPage(event.key === 'PageUp' ? -1 : 1);
    } else if (atPrompt ? event.key !== 'Tab' && event.key !== 'Shift' : /^\S$|^Dead$/u.test(event.key)) {
      commandLine.focus();
    }
  }

  /** A double click on a game's card must not land its second half on whatever the game puts there. */
  function onclickcapture(event: MouseEvent): void {
    clicked ||= event.detail <= 1;
    if (clicked) interrupt(event);
    else event.stopPropagation();
  }

  /** The key or click that stops a solution does nothing else, unless it begins a typed command. */
  function interrupt(event: KeyboardEvent | MouseEvent): void {
    if (!game.solution || (event instanceof KeyboardEvent && event.repeat)) return;
    game.stopSolution();
    if (event instanceof KeyboardEvent && (/^\S$/u.test(event.key) || isShortcut(event))) return;
    event.preventDefault();
    event.stopPropagation();
    commandLine.focus();
  }

  /** A clicked button never takes the focus, so a later Space or Enter cannot press it again. */
  function onmousedown(event: MouseEvent): void {
    if (isDialogOpen() || !(event.target as Element).closest('button')) return;
    event.preventDefault();
    commandLine.focus();
  }

  function onclick(event: MouseEvent): void {
    const byMouse = event.detail > 0;
    if (byMouse && !isTextField(event.target) && getSelection()?.type !== 'Range') commandLine.focus();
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
    if (document.activeElement === document.body) commandLine.focus();
  });
</script>

<svelte:window {onkeydown} {onmousedown} {onclick} {onpointerover} onkeydowncapture={interrupt} {onclickcapture} />

<div class="screen">
  <div>
    <TopBar {game} />
    {#if game.authoring}
      {#await import('../workshop/AuthorBar.svelte') then { default: AuthorBar }}<AuthorBar {game} />{/await}
    {/if}
  </div>
  <main class={layout}>
    <AfterPaint>
      {#if view.kind === 'maze'}
        {#await import('./MazeLayout.svelte') then { default: MazeLayout }}<MazeLayout {game} {view} />{/await}
      {:else if view.ending}
        {#await import('./AdventureEnding.svelte') then { default: AdventureEnding }}
          <AdventureEnding {game} ending={view.ending} characters={view.characters} />
        {/await}
      {:else}
        {#await import('../adventure/AdventureLayout.svelte') then { default: AdventureLayout }}
          {#key game.edits}<AdventureLayout {game} {view} />{/key}
        {/await}
      {/if}
    </AfterPaint>
    <section class="console" aria-label="Console">
      <Log bind:this={log} exchanges={game.exchanges} />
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
      'game console' minmax(0, 1fr) / minmax(0, 1fr) clamp(18rem, 26vw, 26rem);
    column-gap: var(--gap);
  }

  .ending {
    grid-template: 'art game' minmax(0, 1fr) 'art console' 10.2rem / minmax(0, 1fr) minmax(0, 1fr);
    gap: var(--gap);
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
      grid-template: 'game notes' auto 'game console' minmax(0, 1fr) / minmax(0, 3fr) minmax(0, 2fr);
    }

    .adventure .console {
      border-color: var(--edge);
      border-radius: var(--radius);
      background: var(--page);
    }
  }
</style>
