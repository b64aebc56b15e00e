<script lang="ts" module>
  import { CommandHistory } from './commandHistory';

  const history = new CommandHistory();
  const MOST_COMPLETIONS = 8;
  const CLEAR_WITHIN_MS = 40;
</script>

<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import CornerDownLeft from '@lucide/svelte/icons/corner-down-left';
  import { untrack } from 'svelte';
  import { bridge } from '../state/bridge';
  import type { ActiveGame } from '../state/activeGame.svelte';

  interface Props {
    game: ActiveGame;
    line: string;
    /** A command to show faintly while the line is empty. */
    preview?: string;
  }

  let { game, line = $bindable(), preview }: Props = $props();
  let input: HTMLInputElement;
  let clearTimer: ReturnType<typeof setTimeout> | undefined;
  /** What Tab found for the line as it was typed. Once they are used up, Tab moves the focus on. */
  let completions: readonly string[] | undefined = $state.raw();

  const inMaze = $derived(game.snapshot.view.kind === 'maze');
  const placeholder = $derived(game.snapshot.view.ending ? 'What now?' : inMaze ? 'Your move' : 'What do you do?');

  // A live region does not announce what it starts with, so the first reply is read out with the line's focus.
  const opening = untrack(() => game.exchanges);
  const isOpening = $derived(game.exchanges === opening);

  export function focus(): void {
    input.focus();
  }

  export function hasFocus(): boolean {
    return document.activeElement === input;
  }

  function write(text: string): void {
    line = text;
    completions = undefined;
  }

  /**
   * The line is cleared in the frame that shows its reply: a frame for the clearing alone would delay the reply.
   * A timer, or the next key, clears it sooner.
   */
  function submit(): void {
    const typed = line.trim();
    if (typed === '') return write('');
    history.add(typed);
    const timer = (clearTimer = setTimeout(clearSent, CLEAR_WITHIN_MS));
    void game.send(typed).finally(() => clearTimer === timer && clearSent());
  }

  function clearSent(): void {
    if (clearTimer === undefined) return;
    keepLine();
    line = input.value = '';
  }

  /** Whatever is on the line now is new, and stays. */
  function keepLine(): void {
    clearTimeout(clearTimer);
    clearTimer = completions = undefined;
  }

  async function complete(): Promise<void> {
    const asked = line;
    const found = await bridge.call('complete', asked);
    if (line !== asked) return;
    completions = found.filter((other) => other !== asked).slice(0, MOST_COMPLETIONS);
    line = completions[0] ?? asked;
  }

  function ontab(event: KeyboardEvent): void {
    if (event.shiftKey || line.trim() === '') return;
    const next = completions?.[completions.indexOf(line) + 1];
    if (completions && next === undefined) return;
    event.preventDefault();
    if (next === undefined) void complete();
    else line = next;
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (event.key === 'Enter') {
      event.preventDefault();
      submit();
    } else if (event.key === 'Tab') {
      ontab(event);
    } else if (event.key === 'Escape') {
      write('');
      history.resetPosition();
      if (game.searching !== undefined) void bridge.call('cancelSearch');
    } else if (event.key === 'ArrowUp' || event.key === 'ArrowDown') {
      // In a maze the plain arrows belong to the board.
      if (inMaze && !event.altKey) return;
      event.preventDefault();
      write(event.key === 'ArrowUp' ? history.earlier(line) : history.later(line));
    }
  }
  $effect(() => keepLine);
</script>

<svelte:window onkeydowncapture={clearSent} onpointerdowncapture={clearSent} />

<div class="completions" role="status">
  {#if completions && completions.length > 1}
    {#each completions as completion, index (index)}
      <code class={{ chosen: completion === line }}>{completion}</code>
    {/each}
  {/if}
</div>
<div class="prompt">
  <ChevronRight />
  <input
    bind:this={input}
    bind:value={line}
    aria-label="Command"
    aria-describedby={isOpening ? 'opening-reply' : undefined}
    placeholder={preview ?? placeholder}
    autocomplete="off"
    autocapitalize="off"
    enterkeyhint="send"
    spellcheck="false"
    onbeforeinput={clearSent}
    oninput={keepLine}
    {onkeydown}
  />
  <button class="button quiet" aria-label="Send" tabindex="-1" onclick={submit}><CornerDownLeft /></button>
</div>

<style>
  .prompt {
    display: flex;
    flex: none;
    gap: 0.2rem;
    align-items: center;
    margin: 0 min(0.7rem, 1vw) min(0.6rem, 1.4vh);
    padding-left: 0.4rem;
    border: 1px solid var(--edge-strong);
    border-radius: var(--radius);
    background: var(--page-shade);
    color: var(--accent);
  }

  .prompt:focus-within {
    border-color: var(--accent);
    outline: 1px solid var(--accent);
  }

  input {
    flex: 1;
    width: 0;
    height: 2.2rem;
    padding: 0;
    border: 0;
    outline: none;
    background: none;
    color: var(--text);
    font: 0.92rem var(--mono);
    font-variant-ligatures: none;
    text-overflow: ellipsis;
    /* A blinking caret would repaint the idle window twice a second. */
    caret-animation: manual;
    caret-color: var(--accent);
  }

  .completions {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 0 0.3rem;
    padding-inline: 0.8rem;
    color: var(--text-soft);
    font-size: min(0.9rem, 3.4vh);
  }

  code {
    margin-bottom: 0.25rem;
    padding: 0.1rem 0.35rem;
    border-radius: 0.25rem;
  }

  .chosen {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
