<script lang="ts">
  import X from '@lucide/svelte/icons/x';

  const { what, onclick }: { what: string; onclick: () => unknown } = $props();
</script>

<button class="button small quiet" aria-label="Remove {what}" title="Remove {what}" {onclick}><X /></button>
