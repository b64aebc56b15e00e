<!-- @component The burnt ground that a fatal blast leaves. -->
<script lang="ts">
  import type { Square } from '../../src-main/engine/maze/view';
  import { areaOf, borderOf } from './geometry';

  const { squares }: { squares: readonly Square[] } = $props();
</script>

<path d={areaOf(squares)} fill="var(--art-copper)" opacity="0.55" />
<path d={borderOf(squares)} fill="none" stroke="var(--art-ink)" stroke-width="6" stroke-linecap="round" />
<path d={borderOf(squares)} fill="none" stroke="var(--art-flame)" stroke-width="2.5" stroke-linecap="round" />
