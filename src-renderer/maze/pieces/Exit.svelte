<script lang="ts">
  const { open }: { open: boolean } = $props();
</script>

{#if open}<circle cx="20" cy="22" r="25" fill="var(--art-glow)" opacity="0.45" />{/if}
<g class="inked">
  <path d="M2 38V19a18 18 0 0 1 36 0v19z" fill="var(--art-steel)" />
  <path d="M2 28h6m24 0h6M2 19h6m24 0h6M7.3 6.3l4.2 4.2m21.2-4.2l-4.2 4.2" stroke-width="0.9" />
  <path d="M8 38V19a12 12 0 0 1 24 0v19z" fill={open ? 'var(--art-glow)' : 'var(--art-ink)'} />
  {#if open}
    <path d="M8.7 31q6-5 11-2t11.6-2v10.3H8.7z" fill="var(--art-green)" stroke="none" />
    <path d="M20 13l7 8h-4v9h-6v-9h-4z" fill="var(--art-white)" stroke-width="1.2" />
  {:else}
    <path d="M12.5 12v25m5-28.5V37m5-28.5V37m5-25v25M9.5 17h21m-21 14h21" stroke="var(--maze-rim)" stroke-width="1.7" />
    <path d="M16.5 23v-3a3.5 3.5 0 0 1 7 0v3" fill="none" stroke="var(--art-gold)" stroke-width="2" />
    <path d="M14 22.5h12v10H14z" fill="var(--art-gold)" stroke-width="1.1" />
    <path d="M20 26v3" stroke-width="2" />
  {/if}
  <path d="M16.5 .8h7l-1 7h-5z" fill="var(--art-gold)" stroke-width="1" />
</g>
