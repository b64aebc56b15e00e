<script lang="ts">
  import CroppedDrawing from './drawing/CroppedDrawing.svelte';
  import { TITLE, TITLE_SIZE } from './scenes/title';
</script>

<CroppedDrawing drawing={TITLE} {...TITLE_SIZE} keep="xMaxYMin" />
