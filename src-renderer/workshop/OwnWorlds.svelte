<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Play from '@lucide/svelte/icons/play';
  import Cover from '../art/Cover.svelte';
  import { app } from '../state/app.svelte';
  import Invitation from './Invitation.svelte';
  import OwnGame from './OwnGame.svelte';
  import SharingButtons from './SharingButtons.svelte';
  import { firstLineOf, workshop } from './workshop.svelte';

  const STEPS = [
    'Start from two rooms, or from a copy of ours.',
    'Change its files in any text editor as you play.',
    'Export it as one zip file for a friend.',
  ];
  const worlds = $derived(app.mainMenu?.worlds.filter(({ own }) => own) ?? []);
</script>

{#if worlds.length === 0}
  <Invitation steps={STEPS}>
    <Cover setting="library" light="candle" props={['desk', 'bookcase', 'telescope']} />
  </Invitation>
{:else}
  <ul>
    {#each worlds as { key, title, blurb, problem, faultyFile = 'World.yaml', cover } (key)}
      <OwnGame {title} note={blurb} problem={problem && firstLineOf(problem, key)} fresh={workshop.news?.key === key}>
        {#snippet picture()}{#if cover}<Cover {...cover} />{/if}{/snippet}
        {#if problem}
          <button class="button small" onclick={() => workshop.editFile(key, faultyFile)}>
            <Pencil /> Open {faultyFile}
          </button>
        {:else}
          <button class="button small" onclick={() => workshop.play(key)}><Play /> Play</button>
          <button class="button small" onclick={() => workshop.edit(key)}><Pencil /> Edit</button>
        {/if}
        <SharingButtons {key} {title} />
      </OwnGame>
    {/each}
  </ul>
{/if}
