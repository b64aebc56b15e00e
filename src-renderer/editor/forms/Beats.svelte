<!-- @component The beats of a moment: the words of each, and the picture of the one that is open. -->
<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Image from '@lucide/svelte/icons/image';
  import Plus from '@lucide/svelte/icons/plus';
  import type { BeatData } from '../../../src-main/engine/adventure/loader/schema';
  import type { DataPath } from '../../../src-main/engine/authoring/world/worldEdit';
  import { useEditor } from '../editorState.svelte';
  import Choice from '../fields/Choice.svelte';
  import Field from '../fields/Field.svelte';
  import Remove from '../fields/Remove.svelte';
  import BeatPicture from '../picture/BeatPicture.svelte';
  import { likelyRoom } from '../picture/likelyRoom';
  import { MOST_BEATS } from './beatsAndText';

  const { path }: { path: DataPath } = $props();
  const editor = useEditor();
  const beats = $derived(editor.valueAt<BeatData[]>(path) ?? []);
  const firstAfter = $derived(beats.findIndex(({ after }, at) => after ?? at === beats.length - 1));
  const numbers = $derived(beats.map((_, at) => ({ value: String(at), label: `from picture ${at + 1}` })));
  let open: number | undefined = $state();
  let chosenRoom: number | undefined = $state();

  async function add(): Promise<void> {
    await editor.saved();
    await editor.set([...path, beats.length], { say: editor.choices.placeholders.rule }, 'adding a picture');
  }

  /** The last beat shows the effects unless it is told not to. */
  function showEffectsFrom(chosen: string): Promise<boolean> {
    const last = beats.length - 1;
    const afterAt = (at: number): boolean | undefined =>
      at === last ? (chosen === '' ? false : undefined) : String(at) === chosen || undefined;
    const changes = beats.map((_, at) => ({ path: [...path, at, 'after'], value: afterAt(at) }));
    return editor.edit({ kind: 'change', label: 'changing a picture', changes });
  }
</script>

{#each beats.keys() as at (at)}
  <div class="stack tight" role="group" aria-label="Picture {at + 1}">
    <Field label="The game says, picture {at + 1}" path={[...path, at, 'say']} type="prose" required />
    <div class="row">
      <button class="button small" aria-expanded={open === at} onclick={() => (open = open === at ? undefined : at)}>
        <Image /> Its picture
      </button>
      {#if at > 0}
        <button
          class="button small quiet"
          onclick={() => editor.editInPlace({ kind: 'reorder', path: [...path, at], to: at - 1 })}
        >
          <ArrowUp /> Show it sooner
        </button>
      {/if}
      {#if beats.length > 1}
        <Remove what="picture {at + 1}" onclick={() => editor.set([...path, at], undefined, 'removing a picture')} />
      {/if}
    </div>
    {#if open === at}
      <BeatPicture
        {path}
        {at}
        bind:room={() => chosenRoom ?? likelyRoom(editor.data, path), (to) => (chosenRoom = to)}
      />
    {/if}
  </div>
{/each}
<div class="sentence">
  <button class="button small add" disabled={beats.length >= MOST_BEATS} onclick={add}><Plus /> Add a picture</button>
  The effects show
  <Choice
    label="When the effects show"
    value={firstAfter < 0 ? undefined : firstAfter}
    options={numbers}
    none="only afterwards"
    onchoose={showEffectsFrom}
  />
</div>
