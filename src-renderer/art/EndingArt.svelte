<script lang="ts">
  import { ENDING_SIZE, ENDINGS } from './scenes/endings';
  import Panorama from './scenes/Panorama.svelte';

  let { kind, status }: { kind: 'adventure' | 'maze'; status: 'won' | 'lost' | 'dead' } = $props();
</script>

<Panorama drawing={ENDINGS[kind][status]} width={ENDING_SIZE} height={ENDING_SIZE} />
