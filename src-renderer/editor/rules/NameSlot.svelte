<!-- @component A flag or a fuse, which comes to be by being named here. -->
<script lang="ts">
  import { useEditor } from '../editorState.svelte';
  import Choice from '../fields/Choice.svelte';
  import TextInput from '../fields/TextInput.svelte';
  import { grouped, labelled, spaced } from '../options';
  import { idFrom } from './clauses';

  interface Props {
    kind: 'flag' | 'fuse';
    value: unknown;
    onchange(id: string): Promise<boolean>;
  }

  const { kind, value, onchange }: Props = $props();
  const editor = useEditor();
  const section = $derived(`${kind}s` as const);
  const commands = $derived(labelled({ ':rename': 'Rename it everywhere…', ':new': `Make a new ${kind}…` }));
  let typing: string | undefined = $state();

  async function save(name: string): Promise<boolean> {
    const isRenaming = typing === ':rename';
    typing = undefined;
    return isRenaming ? editor.edit({ kind: 'rename', path: [section, String(value)], name }) : onchange(idFrom(name));
  }
</script>

{#if typing}
  <span onfocusout={() => setTimeout(() => (typing = undefined))}>
    <TextInput
      label="Name of the {kind}"
      value={spaced(value)}
      showsLabel={false}
      required
      whole
      isFresh
      onsave={save}
    />
  </span>
{:else}
  <Choice
    label="Which {kind}"
    {value}
    options={[...editor.options[section], ...grouped('Or', commands)]}
    onchoose={(id) => (id.startsWith(':') ? (typing = id) : onchange(id))}
  />
{/if}
