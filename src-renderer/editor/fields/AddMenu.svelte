<!-- @component A button that opens a list of things to add. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { ListOption } from '../options';

  interface Props {
    label: string;
    options: readonly ListOption[];
    onchoose(value: string): unknown;
  }

  const { label, options, onchoose }: Props = $props();
  const id = $props.id();
  let isOpen = $state(false);
  let menu: HTMLElement;

  function onkeydown(event: KeyboardEvent): void {
    const items = [...menu.querySelectorAll('button')];
    const at = items.indexOf(event.target as HTMLButtonElement);
    const to = { ArrowUp: at - 1, ArrowDown: (at + 1) % items.length, Home: 0, End: -1 }[event.key];
    if (event.key === 'Tab') menu.hidePopover();
    if (to === undefined) return;
    event.preventDefault();
    items.at(to)?.focus();
  }

  function choose(value: string): void {
    menu.hidePopover();
    onchoose(value);
  }
</script>

<button type="button" class="button small add" popovertarget={id} aria-haspopup="menu" disabled={options.length === 0}>
  <Plus />{label}
</button>
<div
  {id}
  bind:this={menu}
  popover
  role="menu"
  tabindex="0"
  aria-label={label}
  onbeforetoggle={({ newState }) => (isOpen = newState === 'open')}
  ontoggle={() => isOpen && menu.querySelector('button')?.focus()}
  {onkeydown}
>
  {#if isOpen}
    {#each options as { value, label: name, group }, index (index)}
      {#if group && group !== options[index - 1]?.group}<span class="caption" aria-hidden="true">{group}</span>{/if}
      <button type="button" role="menuitem" tabindex="-1" onclick={() => choose(value)}>{name}</button>
    {/each}
  {/if}
</div>

<style>
  [popover] {
    inset: auto;
    max-width: 26rem;
    max-height: min(22rem, 48vh);
    margin: 0.2rem 0;
    padding: 0.25rem;
    border: 1px solid var(--edge-strong);
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: 0 0.3rem 1rem var(--shadow);
    color: var(--text);
    font-size: 0.9rem;
    position-area: bottom span-right;
    position-try-fallbacks:
      flip-block,
      flip-inline,
      flip-block flip-inline;
  }

  [role='menuitem'],
  .caption {
    display: block;
    width: 100%;
    padding: 0.15rem 0.6rem;
    border-radius: 0.3rem;
    text-align: start;
  }

  .caption {
    margin-top: 0.3rem;
    font-size: 0.68rem;
  }

  [role='menuitem']:is(:hover, :focus-visible) {
    background: var(--accent);
    color: var(--on-accent);
    outline: none;
  }
</style>
