<!-- @component What a rule or a topic does, each effect as a sentence. -->
<script lang="ts">
  import type { ConsequenceData } from '../../../src-main/engine/adventure/loader/schema';
  import { useEditor } from '../editorState.svelte';
  import AddMenu from '../fields/AddMenu.svelte';
  import Choice from '../fields/Choice.svelte';
  import Remove from '../fields/Remove.svelte';
  import TextInput from '../fields/TextInput.svelte';
  import { isItem, type ListOption, spaced } from '../options';
  import { EFFECTS, type EffectSentence, firstValueOf, idFrom, partsOf, withBlanks } from './clauses';
  import NameSlot from './NameSlot.svelte';
  import { unobtainable } from './unobtainable';
  import ValueSlot from './ValueSlot.svelte';

  type Effect = Record<string, unknown>;

  interface Props {
    value: Pick<ConsequenceData, 'do' | 'end'>;
    /** What it is for, from which a new flag, fuse or award gets its name. */
    occasion: string;
    onchange(keys: { do?: unknown; end?: unknown }): Promise<boolean>;
  }

  const { value, occasion, onchange }: Props = $props();
  const editor = useEditor();
  /** An ending is a key of its own, and is shown as the last effect. */
  const effects: Effect[] = $derived([...(value.do ?? []), ...(value.end === undefined ? [] : [{ end: value.end }])]);

  const keyOf = ({ slots }: EffectSentence): string => Object.keys(slots)[0];
  const isPossible = (sentence: EffectSentence): boolean =>
    Object.values(sentence.slots).every(
      (slot) => typeof slot === 'string' || slot(editor.options).length > Number(keyOf(sentence) === 'transfer'),
    ) && !(keyOf(sentence) === 'end' && effects.some((effect) => 'end' in effect));
  const offered: ListOption[] = $derived(
    EFFECTS.filter(isPossible).map((one) => ({ value: keyOf(one), label: withBlanks(one.words), group: one.group })),
  );

  function save(next: Effect[]): Promise<boolean> {
    const [end, rest] = [next.find((effect) => 'end' in effect)?.end, next.filter((effect) => !('end' in effect))];
    return onchange({ do: rest.length > 0 ? rest : undefined, end });
  }

  /** A place or a value that no longer suits what it is for gives way to one that does. */
  function suited(effect: Effect): Effect {
    const places = 'move' in effect && editor.options.places(effect.move, true).map((place) => place.value);
    return places && !places.includes(String(effect.to)) ? { ...effect, to: places[0] } : effect;
  }

  function change(index: number, key: string, to: unknown): Promise<boolean> {
    const reset = key === 'let' && { be: firstValueOf(editor.data, to) };
    return save(effects.with(index, suited({ ...effects[index], [key]: to, ...reset })));
  }

  function unused(name: string): string {
    const taken = [...editor.world.flags, ...editor.world.fuses];
    let id = idFrom(name);
    for (let count = 2; taken.includes(id); count++) id = idFrom(`${name} ${count}`);
    return id;
  }

  function likelyGift(): unknown {
    return unobtainable(editor.data)[0]?.id ?? editor.options.things(isItem)[0]?.value;
  }

  function add(key: string): Promise<boolean> {
    const effect: Effect = {};
    for (const [name, slot] of Object.entries(EFFECTS.find((one) => keyOf(one) === key)?.slots ?? {})) {
      const firsts = {
        number: 5,
        award: idFrom(occasion),
        flag: unused(`${occasion} done`),
        fuse: unused('timer'),
        place: '',
      };
      if (typeof slot === 'function')
        effect[name] = slot(editor.options).find((one) => one.value !== effect[key])?.value;
      else effect[name] = slot === 'value' ? firstValueOf(editor.data, effect.let) : firsts[slot];
    }
    if (key === 'move') effect.move = likelyGift() ?? effect.move;
    return save([...effects, suited(effect)]);
  }
</script>

<div class="stack tight">
  {#each effects as effect, index (index)}
    {const { words, slots } = $derived(EFFECTS.find((one) => keyOf(one) in effect) as EffectSentence)}
    <div class="line">
      <div class="sentence" role="group" aria-label="Effect {index + 1}">
        <b>{index === 0 ? 'then' : 'and'}</b>
        {#each partsOf(words) as part, at (at)}
          {const key = $derived(
            at % 2 === 1 ? Object.keys(slots).find((name) => name.toUpperCase() === part) : undefined,
          )}
          {#if key === undefined}
            {part}
          {:else}
            {const [slot, set] = $derived([slots[key], (to: unknown) => change(index, key, to)] as const)}
            {#if typeof slot === 'function'}
              <Choice label="Which" value={effect[key]} options={slot(editor.options)} onchoose={set} />
            {:else if slot === 'place'}
              <Choice
                label="Where"
                value={effect[key]}
                options={editor.options.places(effect.move, true)}
                onchoose={set}
              />
            {:else if slot === 'value'}
              <ValueSlot variable={effect.let} value={effect[key]} onchange={set} />
            {:else if slot === 'number'}
              <TextInput
                label="How many"
                type="number"
                value={Number(effect[key])}
                showsLabel={false}
                required
                whole
                onsave={(text) => set(Number(text))}
              />
            {:else if slot === 'award'}
              <TextInput
                label="What for"
                value={spaced(effect[key])}
                showsLabel={false}
                required
                whole
                onsave={(text) => set(idFrom(text))}
              />
            {:else}
              <NameSlot kind={slot} value={effect[key]} onchange={set} />
            {/if}
          {/if}
        {/each}
        {#if 'move' in effect}
          <Choice
            label="From where"
            value={effect.from}
            options={editor.options
              .places(effect.move, true)
              .map((one) => ({ ...one, label: `only if it is ${one.label}` }))}
            none="from wherever it is"
            onchoose={(from) => change(index, 'from', from || undefined)}
          />
        {/if}
      </div>
      <Remove what="effect {index + 1}" onclick={() => save(effects.toSpliced(index, 1))} />
    </div>
  {/each}
  <AddMenu label="Add an effect" options={offered} onchoose={add} />
</div>
