<script lang="ts" module>
  const HUES = [200, 275, 165, 325, 45, 225, 100, 15, 300, 185];
</script>

<script lang="ts">
  /** Twins share a numeral as well as a colour. */
  const { digit }: { digit: number } = $props();
  const hue = $derived(HUES[digit]);
</script>

<g class="inked">
  <circle cx="20" cy="20" r="17.5" fill="hsl({hue} 60% 46%)" />
  {#each [0, 60, 120, 180, 240, 300] as angle (angle)}
    <path
      d="M20 3.5q10 2 10.5 13q-3-9-13.5-9z"
      transform="rotate({angle} 20 20)"
      fill="hsl({hue} 90% 82%)"
      stroke="none"
    />
  {/each}
  <circle cx="20" cy="20" r="11" fill="hsl({hue} 60% 15%)" stroke="none" />
  <text x="20" y="27" font-size="19" fill="var(--art-white)">{digit}</text>
</g>
