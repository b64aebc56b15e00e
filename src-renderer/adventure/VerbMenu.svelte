<!-- @component A noun's verbs, each beside the command that it stands for. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { NounView } from '../../src-main/engine/adventure/view/view';
  import type { NounSelection } from './nounSelection.svelte';

  const MARGIN = 6;

  interface Props {
    noun: NounView;
    anchor: DOMRect;
    selection: NounSelection;
  }

  const { noun, anchor, selection }: Props = $props();
  let menu: HTMLElement;
  let place = $state({ left: 0, top: 0 });

  const items = (): HTMLElement[] => [...menu.querySelectorAll('button')];
  const within = (value: number, most: number): number => Math.max(MARGIN, Math.min(value, most - MARGIN));

  // Only a menu opened from the keyboard takes the focus. After a click, typing still goes to the command line.
  const opener = document.activeElement instanceof HTMLButtonElement ? document.activeElement : undefined;

  onMount(() => {
    const { offsetWidth: width, offsetHeight: height } = menu;
    const fitsBelow = anchor.bottom + height + 2 * MARGIN < innerHeight;
    // Beside a tall figure, so that the menu stays within the picture and off the page below it.
    const [left, top] =
      anchor.height > height
        ? [anchor.right + MARGIN, anchor.top + (anchor.height - height) / 2]
        : [anchor.left + (anchor.width - width) / 2, fitsBelow ? anchor.bottom + MARGIN : anchor.top - height - MARGIN];
    place = { left: within(left, innerWidth - width), top: within(top, innerHeight - height) };
    if (opener) items()[0]?.focus();
  });

  function leave(then: () => void): void {
    if (menu.contains(document.activeElement)) opener?.focus();
    then();
  }

  function onkeydown(event: KeyboardEvent): void {
    const all = items();
    const at = all.indexOf(document.activeElement as HTMLElement);
    const to = { ArrowDown: at + 1, ArrowUp: Math.max(at, 0) - 1, Home: 0, End: -1 }[event.key];
    if (to !== undefined) {
      event.preventDefault();
      event.stopPropagation();
      all.at(to % all.length)?.focus();
    } else if (at < 0 || !['Enter', ' ', 'Shift'].includes(event.key)) {
      leave(() => selection.clear());
    }
  }

  function onpointerdown({ target }: PointerEvent): void {
    if (!(target as Element).closest('[role=menu], [data-noun], [data-door]')) selection.clear();
  }
</script>

<svelte:window onkeydowncapture={onkeydown} {onpointerdown} onresize={() => selection.clear()} />

<div
  class="menu"
  bind:this={menu}
  role="menu"
  aria-label={noun.name}
  style:left="{place.left}px"
  style:top="{place.top}px"
>
  <p class="caption" aria-hidden="true">{noun.name}</p>
  {#each noun.choices as { label, command }, index (index)}
    <button role="menuitem" data-command={command} onclick={() => leave(() => selection.choose(command))}>
      {label} <code aria-hidden="true">{command}</code>
    </button>
  {/each}
  {#if selection.inHand}
    <button role="menuitem" onclick={() => leave(() => selection.closeMenu())}>
      Use on… <code aria-hidden="true">use {noun.phrase} on …</code>
    </button>
    <p class="tip" aria-hidden="true">or just click what to use it on</p>
  {/if}
</div>

<style>
  .menu {
    position: fixed;
    z-index: 10;
    width: max-content;
    max-width: calc(100vw - 12px);
    max-height: calc(100vh - 12px);
    padding: 0.3rem;
    overflow: auto;
    border: 1px solid var(--edge-strong);
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: 0 0.3rem 0.8rem var(--shadow);
    animation: appear var(--quick);
  }

  .caption {
    margin-bottom: 0.2rem;
    padding: 0.15rem 0.6rem 0.3rem;
    border-bottom: 1px solid var(--edge);
    color: var(--accent);
  }

  button {
    display: flex;
    gap: 1.5rem;
    align-items: baseline;
    justify-content: space-between;
    width: 100%;
    padding: 0.2rem 0.6rem;
    border-radius: 0.3rem;
    outline: none;
    font-size: 0.95rem;
  }

  .tip {
    padding: 0 0.6rem 0.1rem;
    color: var(--text-soft);
    font-size: 0.75rem;
    font-style: italic;
  }

  code {
    color: var(--text-soft);
    font-size: 0.75rem;
  }

  button:is(:hover, :focus),
  button:is(:hover, :focus) code {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
