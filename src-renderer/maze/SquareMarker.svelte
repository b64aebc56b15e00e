<script lang="ts">
  import type { Square } from '../../src-main/engine/maze/view';
  import { translationOf } from './geometry';

  const CORNERS = 'M1 12V1h11m16 0h11v11m0 16v11H28m-16 0H1V28';

  /** Points at one square: the guide's hint, or a cursor. */
  const { at, colour = 'var(--art-white)' }: { at: Square; colour?: string } = $props();
</script>

<g style:transform={translationOf(at)} fill="none" stroke-linecap="round" stroke-linejoin="round">
  <rect x="1" y="1" width="38" height="38" fill={colour} opacity="0.22" />
  <path d={CORNERS} stroke="var(--art-ink)" stroke-width="8" />
  <path d={CORNERS} stroke={colour} stroke-width="4" />
</g>
