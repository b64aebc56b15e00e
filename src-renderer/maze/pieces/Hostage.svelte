<script lang="ts" module>
  const LOOKS = [
    {
      skin: '#f6cfa6',
      hair: '#c2521f',
      cut: 'M11.5 14q-2-11 8.5-11t8.5 11q3 5-1 7q-1-9-4-12q-4 3-10 2.5q-1 4-1 9.5q-4-2-1-7z',
    },
    {
      skin: '#a9714b',
      hair: '#2a1c1c',
      cut: 'M12 14q-4-2-1-6q0-5 5-4.5q4-3 8 0q5-.5 5 4.5q3 4-1 6q-1-5-3-5.5q-5 1.5-10 0q-2 .5-3 5.5z',
    },
    { skin: '#e8b88c', hair: '#e9e4e0', cut: 'M12 14q-2-9 5-9.5q-1-4 3-4t3 4q7 .5 5 9.5q-3-2-8-6q-5 4-8 6z' },
  ];
  const SINGED = {
    skin: 'var(--art-stone)',
    hair: 'var(--art-coal)',
    cut: 'M12 13l-6-3l5-2l-3-6l7 3l2-6l4 5l5-5l1 6l6-1l-3 5l4 3l-6 1q-8-7-16 0z',
  };
</script>

<script lang="ts">
  const { look = 0, fate = 'bound' }: { look?: number; fate?: 'bound' | 'freed' | 'singed' } = $props();
  const freed = $derived(fate === 'freed');
  const singed = $derived(fate === 'singed');
  const { skin, hair, cut } = $derived({ ...LOOKS[look % LOOKS.length], ...(singed && SINGED) });
</script>

<ellipse cx="21" cy="36" rx="13" ry="3.2" fill="var(--maze-shadow)" />
<circle cx="20" cy="20" r="19" fill="var(--maze-hostage-backing)" />
<g class="inked" transform={singed ? 'rotate(-78 20 22)' : undefined}>
  {#if freed}
    <path d="M14 25l-8-9m20 9l8-9" stroke-width="5.5" />
    <path d="M14 25l-8-9m20 9l8-9" stroke={skin} stroke-width="2.8" />
  {/if}
  <path d="M14 20h12q5 6 5 15q-11 3-22 0q0-9 5-15z" fill={singed ? 'var(--art-stone-dark)' : 'var(--art-white)'} />
  {#if !freed}
    <path d="M11 25.5q9 3 18 0M10 29.5q10 3 20 0m-5 1l2 5m-2-5l6 3" fill="none" stroke-width="3.6" />
    <path
      d="M11 25.5q9 3 18 0M10 29.5q10 3 20 0m-5 1l2 5m-2-5l6 3"
      fill="none"
      stroke="var(--art-wood-light)"
      stroke-width="1.7"
    />
  {/if}
  <path d="M12 37.5q0-3 3.5-3t3.5 3zm9 0q0-3 3.5-3t3.5 3z" fill="var(--art-wood-dark)" stroke-width="1" />
  <circle cx="20" cy="14" r="8" fill={skin} />
  <path d={cut} fill={hair} stroke-width="1.1" />
  {#if singed}
    <path d="M15.5 13l3 3m0-3l-3 3m6-3l3 3m0-3l-3 3" stroke-width="1.1" />
  {:else}
    <path d="M17 14.5v.8m6-.8v.8" stroke-width="1.9" />
  {/if}
  <path d={freed ? 'M17 17.8q3 3 6 0' : 'M18.3 19.2q1.7-1.5 3.4 0'} fill="none" stroke-width="1" />
</g>
