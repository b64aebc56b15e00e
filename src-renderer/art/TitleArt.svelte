<script lang="ts">
  import Cover from './Cover.svelte';
</script>

<Cover setting="rooftop" light="moon" props={[]} />
