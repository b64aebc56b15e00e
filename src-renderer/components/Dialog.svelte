<!-- @component A modal sheet, open for as long as it is rendered. Escape, its cross and a click outside close it. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { onMount, type Snippet } from 'svelte';
  import { isStrayClick } from '../dom/doubleClick';
  import Ornament from './Ornament.svelte';

  interface Props {
    title: string;
    wide?: boolean;
    onclose: () => void;
    children: Snippet;
  }

  const { title, wide = false, onclose, children }: Props = $props();
  const id = $props.id();
  let dialog: HTMLDialogElement;
  let heading: HTMLElement;

  onMount(() => {
    const opener = document.activeElement;
    dialog.showModal();
    heading.focus();
    return () =>
      queueMicrotask(() => {
        if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
      });
  });

  function cancel(event: Event): void {
    event.preventDefault();
    if (!isStrayClick()) onclose();
  }
</script>

<dialog bind:this={dialog} class={{ wide }} aria-labelledby={id} closedby="any" oncancel={cancel} {onclose}>
  <div class="head" data-heading>
    <h2 {id} bind:this={heading} tabindex="-1">{title}</h2>
    <Ornament />
    <button class="button quiet" aria-label="Close" onclick={onclose}><X /></button>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be within the keyboard's reach) -->
  <div class="body" role="group" aria-labelledby={id} tabindex="0">{@render children()}</div>
</dialog>

<style>
  dialog {
    width: 34rem;
    max-width: calc(100vw - 32px);
    max-height: calc(100dvh - 32px - var(--keyboard, 0px));
    bottom: var(--keyboard, 0);
    padding: 0;
    overflow: hidden;
    border: 4px double var(--edge-strong);
    border-radius: var(--radius);
    background: var(--page);
    color: var(--text);
    animation: appear var(--quick);
  }

  dialog[open] {
    display: flex;
    flex-direction: column;
  }

  .wide {
    width: 54rem;
  }

  dialog::backdrop {
    background: var(--veil);
  }

  .head {
    position: relative;
    padding: min(1.1rem, 2.5vh) 3rem 0.3rem;
    text-align: center;
  }

  h2 {
    margin-bottom: 0.25rem;
    color: var(--accent);
    font-size: min(1.6rem, 6.5vh);
  }

  .head button {
    position: absolute;
    top: 0.4rem;
    right: 0.4rem;
  }

  .body {
    position: relative;
    padding: 0.7rem min(1.8rem, 3.5vw) 1.5rem;
    overflow: auto;
    outline-offset: -4px;
  }
</style>
