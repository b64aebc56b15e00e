<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Plus from '@lucide/svelte/icons/plus';
  import type { RuleData } from '../../../src-main/engine/adventure/loader/schema';
  import { useEditor } from '../editorState.svelte';
  import Field from '../fields/Field.svelte';
  import Remove from '../fields/Remove.svelte';
  import Section from '../fields/Section.svelte';
  import Conditions from '../rules/Conditions.svelte';
  import Consequence from '../rules/Consequence.svelte';
  import { firstTrigger } from '../rules/triggers';
  import TriggerSentence from '../rules/TriggerSentence.svelte';
  import Form from './Form.svelte';
  import Saying from './Saying.svelte';

  const LABEL = 'changing a rule';

  const { index }: { index: number } = $props();
  const editor = useEditor();
  const path = $derived(['rules', index]);
  const rule = $derived(editor.valueAt(path) as RuleData);
  const sentences = $derived([rule.on].flat());
  const occasion = $derived(sentences[0]?.replace(/^after /, '') ?? 'rule');
  const last = $derived((editor.data.rules?.length ?? 0) - 1);

  function setSentences(next: string[], group?: string): Promise<boolean> {
    const except = next.includes('any command') ? rule.except : undefined;
    return editor.setKeys(path, { on: next.length === 1 ? next[0] : next, except }, LABEL, group);
  }
</script>

<Form {path} noun="rule">
  {#snippet actions()}
    <button
      class="button small quiet"
      disabled={index === 0}
      title="Of two rules that fit, the earlier is used"
      onclick={() => editor.edit({ kind: 'reorder', path, to: index - 1 })}
    >
      <ArrowUp /> Earlier
    </button>
    <button
      class="button small quiet"
      disabled={index === last}
      onclick={() => editor.edit({ kind: 'reorder', path, to: index + 1 })}
    >
      <ArrowDown /> Later
    </button>
  {/snippet}
  <div class="inset stack tight">
    {#each sentences as sentence, at (at)}
      <div class="line">
        <TriggerSentence
          {sentence}
          isFirst={at === 0}
          onchange={(next, group) => setSentences(sentences.with(at, next), group)}
        />
        {#if sentences.length > 1}<Remove
            what="trigger {at + 1}"
            onclick={() => setSentences(sentences.toSpliced(at, 1))}
          />{/if}
      </div>
    {/each}
    {#if sentences.includes('any command')}
      <Field
        label="Except these commands, with commas between them"
        path={[...path, 'except']}
        type="words"
        placeholder="look, north"
      />
    {/if}
    <button class="button small add" onclick={() => setSentences([...sentences, firstTrigger(editor.data)])}>
      <Plus /> Add an “or when”
    </button>
  </div>
  <div class="inset">
    <Conditions value={rule.needs} onchange={(needs) => editor.set([...path, 'needs'], needs, LABEL)} />
  </div>
  <div class="inset stack">
    <Consequence value={rule} {occasion} onchange={(keys) => editor.setKeys(path, keys, LABEL)} />
    <Saying
      label="The game says"
      {path}
      required={!rule.do && rule.end === undefined && !rule.otherwise}
      spoken={rule.end === undefined}
    />
  </div>
  {#if rule.needs || rule.otherwise}
    <Section title="Otherwise">
      <div class="inset stack">
        <Saying
          label="If the conditions do not hold, the game says"
          path={[...path, 'otherwise']}
          spoken
          placeholder="Whatever it usually would."
        />
        <Consequence
          value={rule.otherwise ?? {}}
          {occasion}
          onchange={(keys) => editor.setKeys([...path, 'otherwise'], keys, LABEL)}
        />
      </div>
    </Section>
  {/if}
</Form>
