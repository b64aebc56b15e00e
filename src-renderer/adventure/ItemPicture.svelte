<!-- @component A thing as the world itself pictures it, or else by its icon. -->
<script lang="ts">
  import type { ItemView } from '../../src-main/engine/adventure/view/view';
  import type { IconState } from '../art/icons';
  import ItemIcon from '../art/ItemIcon.svelte';

  const {
    item,
    pictures,
  }: { item: IconState & Pick<ItemView, 'picture'>; pictures: Readonly<Record<string, string>> } = $props();
  const url = $derived(item.picture && pictures[item.picture]);
</script>

{#if url}<img src={url} alt="" />{:else}<ItemIcon {...item} />{/if}

<style>
  img {
    display: block;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
</style>
