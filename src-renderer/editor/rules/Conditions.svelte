<!-- @component Conditions, all of which must hold, each as a sentence. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { ConditionsData } from '../../../src-main/engine/adventure/loader/schema';
  import { useEditor } from '../editorState.svelte';
  import AddMenu from '../fields/AddMenu.svelte';
  import Choice from '../fields/Choice.svelte';
  import IdList from '../fields/IdList.svelte';
  import Remove from '../fields/Remove.svelte';
  import { labelled } from '../options';
  import { CONDITIONS, type ConditionSentence, firstValueOf, partsOf, withBlanks } from './clauses';
  import Conditions from './Conditions.svelte';
  import ValueSlot from './ValueSlot.svelte';

  interface Props {
    value: ConditionsData | undefined;
    /** The word before the first. */
    opening?: string;
    addLabel?: string;
    onchange(value: ConditionsData | undefined): Promise<boolean>;
  }

  const { value, opening = 'if', addLabel = 'Add a condition', onchange }: Props = $props();
  const editor = useEditor();
  const given = $derived((value ?? {}) as Record<string, unknown>);

  const isMap = ({ words }: ConditionSentence): boolean => /PLACE|VALUE/.test(words);
  const mapAt = (key: string): Record<string, unknown> => (given[key] ?? {}) as Record<string, unknown>;
  const takenBy = (sentence: ConditionSentence): string[] =>
    isMap(sentence) ? Object.keys(mapAt(sentence.key)) : [given[sentence.key] ?? []].flat().map(String);
  const freeFor = (sentence: ConditionSentence): string | undefined =>
    sentence.ids?.(editor.options).find((option) => !takenBy(sentence).includes(option.value))?.value;

  /** A map has a row for each of its entries. */
  const rows = $derived(
    Object.keys(given).flatMap((key) => {
      const sentence = CONDITIONS.find((candidate) => candidate.key === key);
      return !sentence
        ? []
        : isMap(sentence)
          ? takenBy(sentence).map((id) => ({ sentence, id }))
          : { sentence, id: '' };
    }),
  );
  const offered = $derived(
    CONDITIONS.filter((sentence) => (sentence.ids ? freeFor(sentence) !== undefined : !(sentence.key in given))).map(
      ({ key, words, group }) => ({ value: key, label: withBlanks(words), group }),
    ),
  );

  function set(key: string, next: unknown): Promise<boolean> {
    const entries = Object.entries({ ...given, [key]: next }).filter(([, part]) => part !== undefined);
    return onchange(entries.length > 0 ? Object.fromEntries(entries) : undefined);
  }

  /** With no `to`, the entry is removed. */
  function setEntry(key: string, id: string, to?: [string, unknown]): Promise<boolean> {
    const entries = Object.entries(mapAt(key)).flatMap((entry) => (entry[0] !== id ? [entry] : to ? [to] : []));
    return set(key, entries.length > 0 ? Object.fromEntries(entries) : undefined);
  }

  function firstFor({ words }: ConditionSentence, id: string): unknown {
    return words.includes('PLACE') ? 'here' : firstValueOf(editor.data, id);
  }

  function add(key: string): Promise<boolean> {
    const sentence = CONDITIONS.find((candidate) => candidate.key === key) as ConditionSentence;
    const id = freeFor(sentence);
    if (id === undefined) return set(key, { dark: true, any: [{}, {}], not: {} }[key]);
    if (isMap(sentence)) return set(key, { ...mapAt(key), [id]: firstFor(sentence, id) });
    return set(key, key in given ? [given[key], id].flat() : id);
  }
</script>

<div class="stack tight">
  {#each rows as { sentence, id }, index (index)}
    {const { key, words, joiner } = $derived(sentence)}
    {const options = $derived(sentence.ids?.(editor.options) ?? [])}
    <div class="line">
      <div class="sentence" role="group" aria-label="Condition {index + 1}">
        <b>{index === 0 ? opening : 'and'}</b>
        {#each partsOf(words) as part, at (at)}
          {#if at % 2 === 0}
            {part}
          {:else if part === 'DARK'}
            <Choice
              label="Dark or light"
              value={given.dark}
              options={labelled({ true: 'the dark', false: 'the light' })}
              onchoose={(dark) => set(key, dark === 'true')}
            />
          {:else if part === 'PLACE'}
            <Choice
              label="Where"
              value={mapAt(key)[id]}
              options={editor.options.places(id, true)}
              onchoose={(place) => setEntry(key, id, [id, place])}
            />
          {:else if part === 'VALUE'}
            <ValueSlot
              variable={id}
              value={mapAt(key)[id]}
              several={key === 'is' || key === 'isNot'}
              onchange={(next) => setEntry(key, id, [id, next])}
            />
          {:else if id}
            <Choice
              label="Which"
              value={id}
              options={options.filter((option) => option.value === id || !(option.value in mapAt(key)))}
              onchoose={(to) => setEntry(key, id, [to, firstFor(sentence, to)])}
            />
          {:else}
            <IdList
              label="Which"
              value={given[key]}
              {options}
              {joiner}
              more={key === 'carryingOnly' ? '…' : undefined}
              onchange={(ids) => set(key, ids.length === 1 ? ids[0] : ids)}
            />
          {/if}
        {/each}
      </div>
      <Remove what="condition {index + 1}" onclick={() => (id ? setEntry(key, id) : set(key, undefined))} />
    </div>
    {#if key === 'not'}
      <div class="nested"><Conditions value={value?.not} opening="" onchange={(next) => set(key, next)} /></div>
    {:else if key === 'any'}
      {const choices = $derived(value?.any ?? [])}
      {#each choices as choice, at (at)}
        <div class="nested">
          <Conditions
            value={choice}
            opening={at === 0 ? 'either' : 'or'}
            onchange={(next) =>
              set(key, next ? choices.with(at, next) : choices.length > 1 ? choices.toSpliced(at, 1) : undefined)}
          />
        </div>
      {/each}
      <div class="nested">
        <button class="button small add" onclick={() => set(key, [...choices, {}])}><Plus /> Add an “or”</button>
      </div>
    {/if}
  {/each}
  <AddMenu label={addLabel} options={offered} onchoose={add} />
</div>

<style>
  .nested {
    margin-left: 0.6rem;
    padding-left: 0.7rem;
    border-left: 2px solid var(--edge-strong);
  }
</style>
