<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Play from '@lucide/svelte/icons/play';
  import Cover from '../art/Cover.svelte';
  import { catalog } from '../state/catalog.svelte';
  import EmptyListHelp from './EmptyListHelp.svelte';
  import UserGameRow from './UserGameRow.svelte';
  import SharingButtons from './SharingButtons.svelte';
  import { firstLineOf, workshop } from './workshop.svelte';

  const STEPS = [
    'Draw a map, and fill it with things and people.',
    'Add puzzles, and see at once that it can be won.',
    'Save it as a web page for a friend.',
  ];
  const worlds = $derived(catalog.mainMenu?.worlds.filter(({ own }) => own) ?? []);
</script>

{#if worlds.length === 0}
  <EmptyListHelp steps={STEPS}>
    <Cover setting="library" light="candle" props={['desk', 'bookcase', 'telescope']} />
  </EmptyListHelp>
{:else}
  <ul>
    {#each worlds as { key, title, blurb, problem, cover } (key)}
      <UserGameRow
        {title}
        note={blurb}
        problem={problem && firstLineOf(problem, key)}
        fresh={workshop.lastResult?.key === key}
      >
        {#snippet picture()}{#if cover}<Cover {...cover} />{/if}{/snippet}
        {#if !problem}<button class="button small" onclick={() => workshop.play(key)}><Play /> Play</button>{/if}
        <button class="button small" onclick={() => workshop.edit(key)}><Pencil /> Edit</button>
        <SharingButtons {key} {title} />
      </UserGameRow>
    {/each}
  </ul>
{/if}
