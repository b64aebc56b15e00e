<script lang="ts">
  /** `fuse` is the count on a lit bomb. One that is only lying there has none. */
  const { fuse }: { fuse?: number } = $props();
</script>

<ellipse cx="21" cy="35" rx="12" ry="3.5" fill="var(--maze-shadow)" />
{#if fuse === undefined}
  <g class="inked">
    <path d="M25 13q3-7 8-4" fill="none" stroke-width="3.8" />
    <path d="M25 13q3-7 8-4" fill="none" stroke="var(--art-white)" stroke-width="1.6" />
    <path d="M19.5 15l2-4.5l7 3l-2 4.5z" fill="var(--art-gold)" />
    <circle cx="19" cy="25" r="10.5" fill="var(--art-coal)" />
    <path d="M12 24a7.5 7.5 0 0 1 5.5-6" fill="none" stroke="var(--art-steel)" stroke-width="2.2" />
  </g>
{:else}
  <g class="inked">
    <path d="M23 9l3-4l6 4.5l-3 4z" fill="var(--art-gold)" />
    <circle cx="19" cy="23" r="16" fill={fuse === 1 ? 'var(--art-glow)' : 'var(--art-flame)'} />
    <circle cx="19" cy="23" r="13.5" fill="var(--art-ink)" />
    <path
      d="M33-2l1.6 4.2L39 1l-2.3 4l3.8 2.5l-4.5.5l.3 4.5l-3.3-3.2l-3.3 2.7l.6-4.3L26 6l4-1.6L29 .5l3 1.7z"
      fill="var(--art-flame)"
      stroke-width="0.9"
    />
    <circle cx="33" cy="5.5" r="2.3" fill="var(--art-glow)" stroke="none" />
    <text x="19" y="31.5" font-size="24" fill="var(--art-white)">{fuse}</text>
  </g>
{/if}
