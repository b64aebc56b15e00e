<script lang="ts">
  import type { DataPath } from '../../../src-main/engine/authoring/world/worldEdit';
  import Prose from './Prose.svelte';

  const LINES = {
    heard: 'When they are about to come in',
    arrives: 'When they come in',
    lingers: 'When they wait for the player',
    leaves: 'When they leave',
    steals: 'When they steal something',
    stashes: 'When they hide it',
  };

  const { path, steals }: { path: DataPath; steals: boolean } = $props();
</script>

<p class="note">
  What the game says as they walk about. {'{bearing}'} becomes “the north”, {'{direction}'} “north”, and {'{thing}'} what
  they steal.
</p>
{#each Object.entries(LINES).slice(0, steals ? undefined : -2) as [key, label] (key)}
  <Prose {label} path={[...path, 'lines', key]} placeholder="The usual sentence" />
{/each}
