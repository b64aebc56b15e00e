<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import BombIcon from '@lucide/svelte/icons/bomb';
  import Hourglass from '@lucide/svelte/icons/hourglass';

  const WAYS = [
    { letter: 'u', way: 'up', Arrow: ArrowUp },
    { letter: 'l', way: 'left', Arrow: ArrowLeft },
    { letter: 'r', way: 'right', Arrow: ArrowRight },
    { letter: 'd', way: 'down', Arrow: ArrowDown },
  ];

  /** Every key of the game as a button, for playing by mouse. */
  const { armed, send }: { armed: boolean; send(line: string): void } = $props();
</script>

{#snippet key(area: string, label: string, keys: string, command: string, Icon: typeof ArrowUp)}
  <button
    type="button"
    class="button"
    style:grid-area={area}
    aria-label={label}
    title="{label} ({keys})"
    onclick={() => send(command)}
  >
    <Icon />
  </button>
{/snippet}

<div class="pads">
  <div class="pad" role="group" aria-label="Move">
    {#each WAYS as { letter, way, Arrow } (letter)}{@render key(letter, `Move ${way}`, letter, letter, Arrow)}{/each}
    {@render key('w', 'Wait', 'w, or Space', 'w', Hourglass)}
    <p class="caption" aria-hidden="true">Move</p>
  </div>
  <div class={['pad bombs', { armed }]} role="group" aria-label="Lay a bomb">
    {#each WAYS as { letter, way, Arrow } (letter)}
      {@render key(letter, `Bomb ${way}`, `b${letter}, or Shift and an arrow`, `b${letter}`, Arrow)}
    {/each}
    <span style:grid-area="w"><BombIcon /></span>
    <p class="caption" aria-hidden="true">Bomb</p>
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
    grid-template: '. u .' 'l w r' '. d .' 'caption caption caption';
    gap: 2px;
  }
  .caption {
    grid-area: caption;
    font-size: 0.7em;
    line-height: 1.3;
    text-align: center;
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
