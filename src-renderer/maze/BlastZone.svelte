<script lang="ts">
  import type { TimedSquare } from '../../src-main/engine/maze/view';
  import { areaOf, borderOf, contains, type Region } from './geometry';

  /** Where blasts will reach: striped while there is time, and cross-hatched on the last step. */
  const { danger, region }: { danger: readonly TimedSquare[]; region: Region } = $props();
  const id = $props.id();
  const seen = $derived(danger.filter((square) => contains(region, square)));
  const imminent = $derived(seen.filter(({ steps }) => steps === 1));
  const later = $derived(seen.filter(({ steps }) => steps > 1));
</script>

{#if seen.length > 0}
  <pattern id="{id}-later" width="10" height="10" patternUnits="userSpaceOnUse">
    <rect width="10" height="10" fill="var(--art-glow)" opacity="0.36" />
    <path d="M-1 11L11-1M-1 1L1-1M9 11l2-2" stroke="var(--art-red)" stroke-width="1.4" opacity="0.75" />
  </pattern>
  <pattern id="{id}-imminent" width="10" height="10" patternUnits="userSpaceOnUse">
    <rect width="10" height="10" fill="var(--art-glow)" opacity="0.4" />
    <path d="M-1 11L11-1M-1-1l12 12" stroke="var(--art-red)" stroke-width="1.5" />
  </pattern>
  <path d={areaOf(later)} fill="url(#{id}-later)" />
  <path d={areaOf(imminent)} fill="url(#{id}-imminent)" />
  <!-- Red is as grey as the walls, so the squares are paled and their edge is drawn light on dark. -->
  <g fill="none" stroke-linecap="round">
    <path d={borderOf(seen)} stroke="var(--art-ink)" stroke-width="7" />
    <path d={borderOf(seen)} stroke="var(--art-red)" stroke-width="3" />
    <path d={borderOf(later)} stroke="var(--art-glow)" stroke-width="3" stroke-dasharray="5 5" />
    <path d={borderOf(imminent)} stroke="var(--art-glow)" stroke-width="3" />
  </g>
{/if}
