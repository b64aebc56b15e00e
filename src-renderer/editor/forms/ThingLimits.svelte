<!-- @component When a thing shines, where it can be ridden, and what it is worn over. -->
<script lang="ts">
  import type { ThingData } from '../../../src-main/engine/adventure/loader/schema';
  import { useEditor } from '../editorState.svelte';
  import Check from '../fields/Check.svelte';
  import IdList from '../fields/IdList.svelte';
  import Conditions from '../rules/Conditions.svelte';

  interface Props {
    thing: ThingData;
    set(keys: Partial<Record<keyof ThingData, unknown>>): Promise<boolean>;
  }
  const { thing, set }: Props = $props();
  const editor = useEditor();
  const clothes = $derived(editor.options.things(({ id, wearable }) => wearable && id !== thing.id));
  const range = $derived(Array.isArray(thing.vehicle) ? thing.vehicle : undefined);
</script>

{#if thing.light}
  <div class="stack tight" role="group" aria-label="When it gives light">
    <span class="label">It gives light</span>
    <Conditions
      value={thing.light === true ? undefined : thing.light}
      opening="only if"
      onchange={(light) => set({ light: light ?? true })}
    />
  </div>
{/if}
{#if thing.vehicle}
  <Check
    label="It is a seat, and goes nowhere"
    checked={range?.length === 0}
    onchange={(isSeat) => set({ vehicle: isSeat ? [] : true })}
  />
  {#if range?.length !== 0}
    <div class="sentence" role="group" aria-label="Where it goes">
      <b>It goes to</b>
      <IdList
        label="A room that it goes to"
        value={range}
        options={editor.options.rooms}
        more={range ? 'and…' : 'any room'}
        onchange={(ids) => set({ vehicle: ids.length > 0 ? ids : true })}
      />
    </div>
  {/if}
{/if}
{#if thing.wearable && clothes.length > 0}
  <div class="sentence" role="group" aria-label="What it covers">
    <b>It is worn over</b>
    <IdList
      label="Clothes under it"
      value={thing.over}
      options={clothes}
      more={thing.over ? 'and…' : 'nothing'}
      onchange={(ids) => set({ over: ids.length > 0 ? ids : undefined })}
    />
  </div>
{/if}
