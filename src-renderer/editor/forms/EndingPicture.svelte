<script lang="ts">
  import EndingArt from '../../art/EndingArt.svelte';
  import { useEditor } from '../editorState.svelte';
  import Choice from '../fields/Choice.svelte';
  import { named } from '../options';

  const { id, label }: { id: string; label: string } = $props();
  const editor = useEditor();
  const scene = $derived(editor.world.endingArt[id]);
</script>

<div class="stack tight">
  <Choice
    {label}
    showsLabel
    value={editor.data.endingArt?.[id]}
    options={named(editor.choices.endingScenes)}
    none="whatever suits"
    onchoose={(chosen) => editor.set(['endingArt', id], chosen || undefined, 'changing a picture')}
  />
  <div class="preview">
    {#if scene}<EndingArt {scene} />{/if}
  </div>
</div>

<style>
  .preview {
    width: 9rem;
    max-width: 100%;
    height: 7.5rem;
    overflow: hidden;
    border-radius: var(--radius);
  }
</style>
