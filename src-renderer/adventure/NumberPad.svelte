<!-- @component A button that opens a pad of digits, so that a command that ends in a number can be given by mouse. -->
<script lang="ts">
  import Delete from '@lucide/svelte/icons/delete';
  import type { Choice } from '../../src-main/engine/adventure/view/view';

  const { choice, send }: { choice: Choice; send: (line: string) => void } = $props();
  const id = $props.id();
  let digits = $state('');

  function submit(): void {
    send(`${choice.command} ${digits}`);
    digits = '';
  }
</script>

<button class="button small opener" popovertarget={id}>{choice.label}…</button>
<div {id} popover role="group" aria-label="{choice.label} a number">
  <output>{choice.command} {digits}</output>
  {#each [...'1234567890'] as digit (digit)}
    <button class="button" onclick={() => (digits = (digits + digit).slice(0, 9))}>{digit}</button>
  {/each}
  <button class="button" aria-label="Rub out" onclick={() => (digits = digits.slice(0, -1))}><Delete /></button>
  <button class="button primary" disabled={!digits} onclick={submit}>{choice.label}</button>
</div>

<style>
  .opener {
    anchor-name: --number-pad;
  }

  div {
    position-anchor: --number-pad;
    position-area: top span-left;
    position-try-fallbacks: flip-block;
    gap: 0.3rem;
    margin: 0.3rem 0;
    padding: 0.5rem;
    border: 1px solid var(--edge-strong);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: 0 0.3rem 0.8rem var(--shadow);
    color: var(--text);
  }

  div:popover-open {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
  }

  output {
    grid-column: 1 / -1;
    color: var(--accent);
    font-family: var(--mono);
  }
</style>
