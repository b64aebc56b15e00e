<script lang="ts">
  import type { EndingScene, Figure } from '../../src-main/engine/adventure/model/artNames';
  import { ENDING_SIZE } from './scenes/endingMotifs';
  import { drawEnding } from './scenes/endings';
  import CroppedDrawing from './drawing/CroppedDrawing.svelte';

  interface Props {
    scene: EndingScene;
    /** Who shares the victory. */
    companion?: Figure;
  }
  let { scene, companion }: Props = $props();
</script>

<CroppedDrawing drawing={drawEnding(scene, companion)} width={ENDING_SIZE} height={ENDING_SIZE} />
