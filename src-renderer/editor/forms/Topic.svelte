<!-- @component One topic of conversation. A plain text becomes a topic with keys when it is given any. -->
<script lang="ts">
  import type { ConditionsData, ConsequenceData } from '../../../src-main/engine/adventure/loader/schema';
  import type { DataPath } from '../../../src-main/engine/authoring/world/worldEdit';
  import { useEditor } from '../editorState.svelte';
  import Check from '../fields/Check.svelte';
  import IdList from '../fields/IdList.svelte';
  import Again from './Again.svelte';
  import Prose from './Prose.svelte';
  import TextInput from '../fields/TextInput.svelte';
  import { grouped } from '../options';
  import { firstName } from '../picture/composition';
  import Conditions from '../rules/Conditions.svelte';
  import Consequence from '../rules/Consequence.svelte';

  type Keys = ConsequenceData & {
    ask?: string;
    after?: string | string[];
    needs?: ConditionsData;
    once?: boolean;
    again?: string | string[];
  };

  const { path }: { path: DataPath } = $props();
  const editor = useEditor();
  const topic = $derived(editor.valueAt<string | unknown[] | Keys>(path));
  const isText = $derived(typeof topic === 'string' || Array.isArray(topic));
  const keys = $derived((isText ? { say: topic } : (topic ?? {})) as Keys);
  const otherTopics = $derived(
    Object.keys(editor.valueAt<object>(path.slice(0, -1)) ?? {})
      .filter((names) => names !== path.at(-1))
      .map((names) => ({ value: firstName(names), label: `“${firstName(names)}”` })),
  );

  function set(change: object): Promise<boolean> {
    const label = 'changing a topic';
    return isText ? editor.set(path, { ...keys, ...change }, label) : editor.setKeys(path, { ...change }, label);
  }
</script>

{#if Array.isArray(topic)}
  <Prose label="The answer" {path} required spoken />
{:else}
  <TextInput
    label="What the player says, on a button"
    value={keys.ask}
    placeholder="With none, it must be typed"
    whole
    onsave={(ask) => set({ ask: ask || undefined })}
  />
  <Prose label="The answer" path={isText ? path : [...path, 'say']} required />
  <Again value={keys.again} onchange={(again) => set({ again })} />
  <div class="sentence" role="group" aria-label="When it is listed">
    <b>Listed after</b>
    <IdList
      label="Listed after"
      value={keys.after}
      options={[...grouped('Hearing of', otherTopics), ...grouped('Seeing', editor.options.entities)]}
      joiner="or"
      more={keys.after ? 'or…' : 'the greeting'}
      onchange={(ids) => set({ after: ids.length > 1 ? ids : ids[0] })}
    />
  </div>
  <Conditions value={keys.needs} opening="only if" onchange={(needs) => set({ needs })} />
  <Consequence value={keys} occasion="ask about {String(path.at(-1)).split(',')[0]}" onchange={set} />
  <Check label="It can be asked only once" checked={keys.once} onchange={(once) => set({ once: once || undefined })} />
{/if}
