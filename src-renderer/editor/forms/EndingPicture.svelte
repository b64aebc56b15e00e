<script lang="ts">
  import { usualEndingArt } from '../../../src-main/engine/adventure/model/settingDefaults';
  import EndingArt from '../../art/EndingArt.svelte';
  import { useEditor } from '../editorState.svelte';
  import Choice from '../fields/Choice.svelte';
  import { named } from '../options';

  const { id, label }: { id: string; label: string } = $props();
  const editor = useEditor();
  const { endingArt, endings, rooms, start } = $derived(editor.data);
  const first = $derived(rooms.find((room) => room.id === start) ?? rooms[0]);
  const result = $derived(endings?.[id]?.result ?? (id === 'won' || id === 'lost' ? id : 'dead'));
  const scene = $derived(endingArt?.[id] ?? usualEndingArt(first.art?.setting ?? 'chamber', result));
</script>

<div class="stack tight">
  <Choice
    {label}
    showsLabel
    value={endingArt?.[id]}
    options={named(editor.choices.endingScenes)}
    none="whatever suits"
    onchoose={(chosen) => editor.set(['endingArt', id], chosen || undefined, 'changing a picture')}
  />
  <div class="preview"><EndingArt {scene} /></div>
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
