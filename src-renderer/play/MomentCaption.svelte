<!-- @component The words of the beat that the picture shows. It lies over the log, which has the whole reply already. -->
<script lang="ts">
  import { shrinkToFit } from '../dom/shrinkToFit';
  import type { MomentPlayback } from '../state/momentPlayback.svelte';

  const { moment }: { moment: MomentPlayback } = $props();
  /** The words shrink a long way, since nobody could scroll them in time. */
  const SMALLEST_SHARE = 0.5;

  $effect(() => {
    const timer = setTimeout(moment.next, moment.milliseconds);
    return () => clearTimeout(timer);
  });
</script>

<div class="moment" data-beat={moment.index}>
  <div class="words" aria-hidden="true">
    {#key moment.beat}<p {@attach shrinkToFit(SMALLEST_SHARE)}>
        {#if moment.sentenceSoFar}<span class="earlier">{moment.sentenceSoFar}</span>{/if}{moment.beat.text}
      </p>{/key}
  </div>
  <div class="controls">
    <span class="dots" aria-hidden="true">
      {#each moment.beats, index (index)}<i class={{ shown: index <= moment.index }}></i>{/each}
    </span>
    <span class="advice">Any key skips</span>
    <button class="button small" tabindex="-1" onclick={moment.next}>Next</button>
    <button class="button small" tabindex="-1" onclick={moment.stop}>Skip</button>
  </div>
</div>

<style>
  .moment {
    position: absolute;
    z-index: 1;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    padding: 0.4rem min(1.4rem, 1.8vw) 0.3rem;
    background: var(--page);
    container-type: inline-size;
  }

  .words {
    display: grid;
    align-content: safe center;
    overflow: hidden auto;
    font-size: 1.35rem;
  }

  p {
    line-height: 1.35;
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
    animation: appear var(--gentle);
  }

  .earlier {
    display: block;
    color: var(--text-soft);
    font-size: 0.85em;
  }

  .controls {
    display: flex;
    gap: 0.4em;
    align-items: center;
    font-size: min(0.85rem, 5cqw);
  }

  .controls button {
    font-size: inherit;
  }

  .dots {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0.3em;
    max-height: 1.6em;
    overflow: hidden;
  }

  i {
    width: 0.6em;
    height: 0.6em;
    border: 1px solid var(--accent);
    border-radius: 50%;
  }

  .shown {
    background: var(--accent);
  }

  .advice {
    color: var(--text-soft);
    font-style: italic;
  }

  :global([data-phone]) .advice {
    display: none;
  }

  @container (width < 20rem) {
    .advice {
      display: none;
    }
  }
</style>
