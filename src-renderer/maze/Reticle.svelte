<script lang="ts">
  import type { Square } from '../../src-main/engine/maze/view';
  import { placeOf } from './geometry';

  const CORNERS = 'M1 12V1h11m16 0h11v11m0 16v11H28m-16 0H1V28';

  /** Points at one square: the guide's hint, or the editor's cursor. */
  const { at }: { at: Square } = $props();
</script>

<g class="reticle" style:transform={placeOf(at)} fill="none" stroke-linecap="round" stroke-linejoin="round">
  <path d={CORNERS} stroke="var(--art-ink)" stroke-width="6.5" />
  <path d={CORNERS} stroke="var(--art-white)" stroke-width="3" />
</g>
