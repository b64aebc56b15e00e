<script lang="ts">
  const { mood = 'brave' }: { mood?: 'brave' | 'glad' | 'sad' | 'singed' } = $props();
  const singed = $derived(mood === 'singed');
</script>

<ellipse cx="20" cy="36.5" rx="13" ry="3.2" fill="var(--maze-shadow)" />
<g class="inked">
  <path d="M14 20q-7 6-10 14q6 2 12 0z" fill="var(--maze-cloak-dark)" />
  <path d="M13 33v5h6v-5zm8 0v5h7q0-2.5-2-3v-2z" fill="var(--art-wood-dark)" stroke-width="1.1" />
  <path d="M14 20h11q3 6 3 13.5q-8 2-17 0q0-8 3-13.5z" fill="var(--art-teal)" />
  <path d="M11.8 29h15.6" stroke-width="2.6" />
  <path d="M19 27.5h3.5v3H19z" fill="var(--art-gold)" stroke-width="0.8" />
  <path d="M25 24l8-3" stroke-width="5" />
  <path d="M25 24l7-2.6" stroke="var(--art-teal)" stroke-width="2.4" />
  <path d="M31 25l3-3.5l3 3.5z" fill="var(--art-coal)" stroke-width="1" />
  <path d="M30.5 25h7l-.7 8h-5.6z" fill={singed ? 'var(--art-steel)' : 'var(--art-glow)'} stroke-width="1.2" />
  {#if !singed}<path d="M34 26.5q2.8 4.5 0 5q-2.8-.5 0-5z" fill="var(--art-flame)" stroke="none" />{/if}
  <circle cx="19.5" cy="14.5" r="7.5" fill={singed ? 'var(--art-stone)' : 'var(--art-skin)'} />
  <path d="M12.5 20q7 4 14 0l-.5 3q-6 3-12 .5l-4 3l-1-3.5z" fill="var(--art-gold)" stroke-width="1" />
  <path d="M15 7Q10-1 3 0q1 7 10 9z" fill={singed ? 'var(--art-coal)' : 'var(--art-red)'} stroke-width="1.1" />
  <path d="M8.5 13.5q3-3 4.5-7q3-5 8-4q4 2 6 6l5.5 2q-13 0-24 3z" fill="var(--art-teal)" />
  {#if singed}
    <path d="M16.5 14l2.5 2.5m0-2.5l-2.5 2.5m5.5-2.5l2.5 2.5m0-2.5l-2.5 2.5" stroke-width="1" />
  {:else}
    <path d="M18.5 14.3v1m5.3-1v1" stroke-width="1.9" />
    <path
      d={{
        brave: 'M19.5 18.5q2 1 3.5-.3',
        glad: 'M18.5 17.8q2.7 3 5.4 0z',
        sad: 'M19.3 19.2q1.8-1.5 3.6 0',
        singed: '',
      }[mood]}
      fill="none"
      stroke-width="1"
    />
  {/if}
</g>
