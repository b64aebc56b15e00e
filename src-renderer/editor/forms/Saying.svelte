<!-- @component What a rule or a topic says: a text, or the beats of a moment. -->
<script lang="ts">
  import Clapperboard from '@lucide/svelte/icons/clapperboard';
  import type { ConsequenceData } from '../../../src-main/engine/adventure/loader/schema';
  import type { DataPath } from '../../../src-main/engine/authoring/world/worldEdit';
  import { useEditor } from '../editorState.svelte';
  import Field from '../fields/Field.svelte';
  import Remove from '../fields/Remove.svelte';
  import Conditions from '../rules/Conditions.svelte';
  import Beats from './Beats.svelte';
  import { asBeats, asText, versionsOf } from './beatsAndText';
  import Prose from './Prose.svelte';

  interface Props {
    label: string;
    /** Of what has the `say` or the `beats`. */
    path: DataPath;
    placeholder?: string;
    required?: boolean;
    spoken?: boolean;
  }

  const { path, ...text }: Props = $props();
  const editor = useEditor();
  const saying = $derived(editor.valueAt<ConsequenceData>(path) ?? {});
  const versions = $derived(versionsOf(saying.say));

  async function retell(convert: typeof asBeats): Promise<void> {
    await editor.saved();
    await editor.setKeys(path, { ...convert(saying) }, 'changing how it is told');
  }

  const setVersion = (at: number, version: unknown): Promise<boolean> =>
    editor.set([...path, 'say', at], version, 'changing a version');
</script>

{#if saying.beats}
  {#each versions as { when, ...words }, at (at)}
    <div class="inset stack tight">
      <div class="line">
        <Field label="Said in place of the pictures" path={[...path, 'say', at, 'say']} type="prose" required />
        <Remove what="this version" onclick={() => setVersion(at, undefined)} />
      </div>
      <Conditions value={when} onchange={(next) => setVersion(at, next && { when: next, ...words })} />
    </div>
  {/each}
  <Beats path={[...path, 'beats']} />
  <div class="row">
    <Conditions
      value={undefined}
      addLabel="Say something else if…"
      onchange={(when) => setVersion(versions.length, { when, say: editor.choices.placeholders.rule })}
    />
    <button class="button small quiet" onclick={() => retell(asText)}>Tell it without pictures</button>
  </div>
{:else}
  <Prose {...text} path={[...path, 'say']} />
  {#if versions.some(({ when, again }) => !when && !again)}
    <button class="button small add" onclick={() => retell(asBeats)}><Clapperboard /> Tell it in pictures</button>
  {/if}
{/if}
