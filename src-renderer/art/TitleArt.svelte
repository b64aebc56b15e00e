<script lang="ts">
  import Panorama from './scenes/Panorama.svelte';
  import { TITLE, TITLE_SIZE } from './scenes/title';
</script>

<Panorama drawing={TITLE} {...TITLE_SIZE} keep="xMaxYMin" />
