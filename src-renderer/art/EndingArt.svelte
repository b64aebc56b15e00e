<script lang="ts">
  import type { Figure } from '../../src-main/engine/adventure/model/artNames';
  import { drawEnding, ENDING_SIZE } from './scenes/endings';
  import CroppedDrawing from './drawing/CroppedDrawing.svelte';

  interface Props {
    status: 'won' | 'lost' | 'dead';
    /** Who shares the victory. */
    companion?: Figure;
  }
  let { status, companion }: Props = $props();
</script>

<CroppedDrawing drawing={drawEnding(status, companion)} width={ENDING_SIZE} height={ENDING_SIZE} />
