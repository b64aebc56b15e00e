<!-- @component One of the values that a variable can have. -->
<script lang="ts">
  import { useEditor } from '../editorState.svelte';
  import Choice from '../fields/Choice.svelte';
  import IdList from '../fields/IdList.svelte';
  import TextInput from '../fields/TextInput.svelte';
  import { named } from '../options';

  interface Props {
    variable: unknown;
    value: unknown;
    /** Any of several values will do. */
    several?: boolean;
    onchange(value: unknown): Promise<boolean>;
  }

  const { variable, value, several, onchange }: Props = $props();
  const editor = useEditor();
  const domain = $derived(editor.data.variables?.[String(variable)]);
  const options = $derived(named(Array.isArray(domain) ? domain : [value].flat()));
  const typed = (text: unknown): unknown =>
    Array.isArray(domain) ? domain.find((one) => String(one) === String(text)) : Number(text);
</script>

{#if Array.isArray(value) || (several && Array.isArray(domain) && domain.length > 2)}
  <IdList
    label="Value"
    {value}
    {options}
    joiner="or"
    more={Array.isArray(domain) ? 'or…' : undefined}
    onchange={(values) => values.length > 0 && onchange(values.length > 1 ? values.map(typed) : typed(values[0]))}
  />
{:else if Array.isArray(domain)}
  <Choice label="Value" {value} {options} onchoose={(text) => onchange(typed(text))} />
{:else}
  <TextInput
    label="Value"
    type="number"
    value={Number(value)}
    showsLabel={false}
    required
    whole
    onsave={(text) => onchange(typed(text))}
  />
{/if}
