<!-- @component One topic of conversation. A plain text becomes a topic with keys when it is given any. -->
<script lang="ts">
  import type { ConditionsData, ConsequenceData } from '../../../src-main/engine/adventure/loader/schema';
  import type { DataPath, WorldEdit } from '../../../src-main/engine/authoring/world/worldEdit';
  import { changeAt } from '../edits';
  import { useEditor } from '../editorState.svelte';
  import Check from '../fields/Check.svelte';
  import IdList from '../fields/IdList.svelte';
  import Again from './Again.svelte';
  import Prose from './Prose.svelte';
  import Saying from './Saying.svelte';
  import TextInput from '../fields/TextInput.svelte';
  import { grouped } from '../options';
  import { firstName } from '../picture/arrangement';
  import Conditions from '../rules/Conditions.svelte';
  import Consequence from '../rules/Consequence.svelte';

  type Keys = ConsequenceData & {
    ask?: string;
    after?: string | string[];
    needs?: ConditionsData;
    once?: boolean;
    again?: string | string[];
  };

  const LABEL = 'changing a topic';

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
    return isText ? editor.set(path, { ...keys, ...change }, LABEL) : editor.setKeys(path, { ...change }, LABEL);
  }

  const changeOf = (key: keyof Keys, value: unknown): WorldEdit =>
    isText ? changeAt(path, { ...keys, [key]: value }, LABEL) : changeAt([...path, key], value, LABEL);
</script>

{#snippet question(ask: string | undefined, editFor: (ask: string | undefined) => WorldEdit)}
  <TextInput
    label="What the player says, on a button"
    value={ask}
    placeholder="With none, it must be typed"
    whole
    editFor={(text) => editFor(text || undefined)}
  />
{/snippet}

{#snippet listing(after: Keys['after'], onchange: (keys: object) => Promise<boolean>)}
  <div class="sentence" role="group" aria-label="When it is listed">
    <b>Listed after</b>
    <IdList
      label="Listed after"
      value={after}
      options={[...grouped('Hearing of', otherTopics), ...grouped('Seeing', editor.options.entities)]}
      joiner="or"
      more={after ? 'or…' : 'the greeting'}
      onchange={(ids) => onchange({ after: ids.length > 1 ? ids : ids[0] })}
    />
  </div>
{/snippet}

{#if Array.isArray(topic)}
  <Prose label="The answer" {path} required spoken>
    {#snippet more(at)}
      {const version = $derived(editor.valueAt<Keys>(at))}
      {const setOwn = (change: object): Promise<boolean> => editor.setKeys(at, { ...change }, LABEL)}
      {@render question(version?.ask, (ask) => changeAt([...at, 'ask'], ask, LABEL))}
      {@render listing(version?.after, setOwn)}
    {/snippet}
  </Prose>
{:else}
  {@render question(keys.ask, (ask) => changeOf('ask', ask))}
  {#if isText}<Prose label="The answer" {path} required />{:else}<Saying label="The answer" {path} required />{/if}
  <Again value={keys.again} editFor={(again) => changeOf('again', again)} />
  {@render listing(keys.after, set)}
  <Conditions value={keys.needs} opening="only if" onchange={(needs) => set({ needs })} />
  <Consequence value={keys} occasion="ask about {String(path.at(-1)).split(',')[0]}" onchange={set} />
  <Check label="It can be asked only once" checked={keys.once} onchange={(once) => set({ once: once || undefined })} />
{/if}
