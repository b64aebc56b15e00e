<script lang="ts">
  import Texts from './Texts.svelte';

  const { id }: { id: string } = $props();
</script>

<Texts path={['endingNotes', id]} noun="paragraph" addLabel="Add a paragraph that depends on what the player did" />
