<!-- @component One of a list. It shows what the world has, so a choice that is refused springs back. -->
<script lang="ts">
  import { type ListOption, spaced } from '../options';

  interface Props {
    label: string;
    value: unknown;
    options: readonly ListOption[];
    /** The label stands above it. In a sentence it is only for those who cannot see the sentence. */
    showsLabel?: boolean;
    /** What to call the choice of nothing, if that is one. */
    none?: string;
    onchoose(value: string): unknown;
  }

  const { label, value, options, showsLabel = false, none, onchoose }: Props = $props();
  const current = $derived(value === undefined ? '' : String(value));
  const groups = $derived.by(() => {
    const isListed = options.some((option) => option.value === current) || current === '';
    const all: ListOption[] = [
      ...(none === undefined ? [] : [{ value: '', label: none }]),
      ...(isListed ? [] : [{ value: current, label: spaced(current) }]),
      ...options,
    ];
    const names = [...new Set(all.map(({ group }) => group))];
    return names.map((name) => [name, all.filter(({ group }) => group === name)] as const);
  });

  async function onchange({ currentTarget: select }: { currentTarget: HTMLSelectElement }): Promise<void> {
    const chosen = select.value;
    await onchoose(chosen);
    if (select.isConnected && select.value === chosen) select.value = current;
  }
</script>

{#snippet list(members: ListOption[])}
  {#each members as option, index (`${index} ${option.value}`)}
    <option value={option.value} selected={option.value === current}>{option.label}</option>
  {/each}
{/snippet}

{#snippet select(name?: string)}
  <select class="field" aria-label={name} value={current} {onchange}>
    {#each groups as [group, members] (group)}
      {#if group}<optgroup label={group}>{@render list(members)}</optgroup>{:else}{@render list(members)}{/if}
    {/each}
  </select>
{/snippet}

{#if showsLabel}
  <label class="stack tight"><span class="label" aria-hidden="true">{label}</span>{@render select(label)}</label>
{:else}
  {@render select(label)}
{/if}
