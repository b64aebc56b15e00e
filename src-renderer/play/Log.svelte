<!-- @component The end of the transcript. Exchanges are only ever added, so a screen reader hears each one once. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import AfterPaint from '../components/AfterPaint.svelte';
  import type { NumberedExchange } from '../state/activeGame.svelte';
  import TextTable from './TextTable.svelte';

  interface Props {
    exchanges: readonly NumberedExchange[];
    /** Earlier exchanges are seen only by scrolling back. */
    newestOnly: boolean;
  }

  const { exchanges, newestOnly }: Props = $props();
  /** A continued game brings many exchanges. All but this many are laid out once the page has been painted. */
  const IN_SIGHT = 4;
  const firstInSight = untrack(() => exchanges.at(-IN_SIGHT)?.number ?? 0);

  const opening = untrack(() => exchanges.at(-1)?.number);

  let log: HTMLElement;

  export function turnPage(direction: 1 | -1): void {
    log.scrollBy(0, direction * log.clientHeight * 0.85);
  }

  /** A reply too long for the page is shown from its first line. */
  function showNewest(): void {
    const newest = log.lastElementChild as HTMLElement | null;
    if (!newest) return;
    // In a maze a whole game may be one line, and how it ended matters more than how it began.
    const ending =
      newestOnly && newest.offsetHeight > log.clientHeight + 1 && newest.querySelector<HTMLElement>('.ending');
    log.scrollTop = newest.offsetTop + (ending ? ending.offsetTop - 10 : 0);
  }

  $effect(() => {
    void exchanges;
    // Left to the frame, so that a turn lays the window out once.
    const frame = requestAnimationFrame(showNewest);
    return () => cancelAnimationFrame(frame);
  });

  $effect(() => {
    const observer = new ResizeObserver(showNewest);
    observer.observe(log);
    return () => observer.disconnect();
  });
</script>

{#snippet listed(some: readonly NumberedExchange[])}
  {#each some as { number, line, passages, duplicated, announcement } (number)}
    <div class="exchange" id={number === opening ? 'opening-reply' : undefined} data-exchange={number}>
      <!-- Whoever typed the line has just heard it. -->
      {#if line !== undefined}<p class="line" aria-hidden="true">{line}</p>{/if}
      {#each passages as passage, index (index)}
        {#if passage.style === 'fixed'}
          <TextTable text={passage.text} />
        {:else if passage.style !== 'board'}
          <p class={[passage.style, { duplicated: duplicated?.includes(passage) }]}>{passage.text}</p>
        {/if}
      {/each}
      {#if announcement}<p class="visually-hidden">{announcement}</p>{/if}
    </div>
  {/each}
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be within the keyboard's reach) -->
<div
  class={['log', { 'newest-only': newestOnly }]}
  bind:this={log}
  role="log"
  aria-label="Story"
  aria-relevant="additions"
  tabindex="0"
>
  {#if firstInSight > 0}<AfterPaint>
      <div aria-live="off" {@attach showNewest}>
        {@render listed(exchanges.filter(({ number }) => number < firstInSight))}
      </div>
    </AfterPaint>{/if}
  {@render listed(exchanges.filter(({ number }) => number >= firstInSight))}
</div>

<style>
  .log {
    position: relative;
    flex: 1;
    min-height: 0;
    margin-block: 0.4rem;
    padding: 0 min(1.4rem, 1.8vw);
    overflow: hidden auto;
    outline-offset: -2px;
    font-size: 0.95rem;
    line-height: 1.45;
    overflow-anchor: none;
    user-select: text;
    contain: strict;
  }

  .exchange {
    padding-block: 0.5rem 0.05rem;
    contain: content;
  }

  .newest-only {
    padding-inline: 0.75rem;
    font-size: min(0.92rem, 3.6vh);
  }

  .newest-only > :last-child {
    min-height: 100%;
  }

  .exchange:not(.log > :last-child) {
    color: var(--text-soft);
  }

  p {
    margin-bottom: 0.25rem;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  .line {
    color: var(--accent);
    font: 500 0.9em / 1.6 var(--mono);
    font-variant-ligatures: none;
  }

  .line::before {
    content: '> ' / '';
  }

  /* Still read aloud, and shown in the narrow layout, where the room's page may be scrolled out of sight. */
  @container window (width >= 54rem) and (height >= 31rem) {
    .duplicated,
    .topics {
      height: 1px;
      margin: 0 0 -1px;
      overflow: hidden;
      contain: strict;
    }
  }

  :global([data-phone]) .log {
    margin-block: 0.2rem;
    padding-inline: 0.6rem;
    font-size: 0.95rem;
    line-height: 1.35;
  }

  /* A phone's console is short, and a maze's title and score are in sight at every size. */
  :global([data-phone]) .log:not(.newest-only) :is(.duplicated, .topics),
  .newest-only .duplicated:is(.title, .aside) {
    height: 1px;
    margin: 0 0 -1px;
    overflow: hidden;
  }

  .title {
    font-weight: 700;
  }

  .aside {
    color: var(--text-soft);
    font-size: 0.95em;
    font-style: italic;
  }

  .refusal {
    padding-left: 0.55rem;
    border-left: 2px solid var(--danger);
  }

  .ending {
    font-weight: 550;
  }
</style>
