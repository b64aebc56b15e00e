<!-- @component Whether something can be won, told by a sign and in words as well as by colour. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
  import CircleX from '@lucide/svelte/icons/circle-x';
  import Hourglass from '@lucide/svelte/icons/hourglass';

  const SIGNS = { winnable: CircleCheck, lost: CircleX, unknown: CircleHelp, searching: Hourglass };

  const { verdict, text }: { verdict: keyof typeof SIGNS; text: string } = $props();
  const Sign = $derived(SIGNS[verdict]);
</script>

<p class={verdict}><Sign /><span>{text}</span></p>

<style>
  p {
    display: flex;
    gap: 0.45em;
    color: var(--text-soft);
    font-weight: 600;
    line-height: 1.35;
  }

  p > :global(svg) {
    margin-top: 0.1em;
  }

  .winnable {
    color: var(--good);
  }

  .lost {
    color: var(--danger);
  }
</style>
