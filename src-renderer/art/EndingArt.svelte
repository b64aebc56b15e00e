<script lang="ts">
  import Cover from './Cover.svelte';

  let { kind, status }: { kind: 'adventure' | 'maze'; status: 'won' | 'lost' | 'dead' } = $props();
</script>

<Cover setting={kind === 'maze' ? 'cellar' : 'garden'} light={status === 'won' ? 'day' : 'gloom'} props={[]} />
