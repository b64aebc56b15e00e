<!-- @component Several choices from one list, as part of a sentence. -->
<script lang="ts">
  import type { ListOption } from '../options';
  import Choice from './Choice.svelte';

  interface Props {
    label: string;
    value: unknown;
    options: readonly ListOption[];
    joiner?: string;
    /** What to call one more, if more can be added here. */
    more?: string;
    onchange(ids: (string | number)[]): unknown;
  }

  const { label, value, options, joiner = 'and', more, onchange }: Props = $props();
  const ids = $derived([value ?? []].flat() as (string | number)[]);
  const none = $derived(ids.length > 1 || more ? '(remove this)' : undefined);
</script>

{#each ids as id, index (index)}
  {#if index > 0}{joiner}{/if}
  <Choice
    {label}
    value={id}
    {options}
    {none}
    onchoose={(to) => onchange(to ? ids.with(index, to) : ids.toSpliced(index, 1))}
  />
{/each}
{#if more}<Choice
    label="{label}: add"
    value={undefined}
    {options}
    none={more}
    onchoose={(id) => onchange([...ids, id])}
  />{/if}
