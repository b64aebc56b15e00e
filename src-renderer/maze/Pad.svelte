<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import BombIcon from '@lucide/svelte/icons/bomb';
  import Hourglass from '@lucide/svelte/icons/hourglass';

  const WAYS = [
    { key: 'u', way: 'up', Arrow: ArrowUp },
    { key: 'l', way: 'left', Arrow: ArrowLeft },
    { key: 'r', way: 'right', Arrow: ArrowRight },
    { key: 'd', way: 'down', Arrow: ArrowDown },
  ];

  /** Every key of the game as a button, for playing by mouse. */
  const { armed, send }: { armed: boolean; send(line: string): void } = $props();
</script>

<div class="pads">
  <div class="pad" role="group" aria-label="Move">
    {#each WAYS as { key, way, Arrow } (key)}
      <button
        type="button"
        class="button"
        style:grid-area={key}
        aria-label="Move {way}"
        title="Move {way} ({key})"
        onclick={() => send(key)}
      >
        <Arrow />
      </button>
    {/each}
    <button
      type="button"
      class="button"
      style:grid-area="w"
      aria-label="Wait"
      title="Wait (w, or Space)"
      onclick={() => send('w')}
    >
      <Hourglass />
    </button>
  </div>
  <div class={['pad bombs', { armed }]} role="group" aria-label="Lay a bomb">
    {#each WAYS as { key, way, Arrow } (key)}
      <button
        type="button"
        class="button"
        style:grid-area={key}
        aria-label="Bomb {way}"
        title="Lay a bomb {way} (b{key}, or Shift and an arrow)"
        onclick={() => send(`b${key}`)}
      >
        <Arrow />
      </button>
    {/each}
    <span style:grid-area="w"><BombIcon /></span>
  </div>
</div>

<style>
  .pads {
    display: flex;
    justify-content: center;
    gap: 10px;
    font-size: clamp(15px, min(1em, 2.8cqw), 21px);
  }
  .pad {
    display: grid;
    grid-template: '. u .' 'l w r' '. d .';
    gap: 2px;
  }
  button,
  span {
    display: grid;
    place-items: center;
    width: 1.75em;
    height: 1.75em;
    min-width: 0;
    min-height: 0;
    padding: 0;
    font-size: inherit;
  }
  .bombs:not(.armed) button {
    border-style: dashed;
    background: none;
    color: var(--text-soft);
  }
  .armed span {
    color: var(--accent);
  }
</style>
