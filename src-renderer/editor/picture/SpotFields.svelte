<!-- @component Where and how one thing is drawn: an entry of a room's or a beat's `staging`. -->
<script lang="ts">
  import type { DataPath } from '../../../src-main/engine/authoring/world/worldEdit';
  import { useEditor } from '../editorState.svelte';
  import Choice from '../fields/Choice.svelte';
  import TextInput from '../fields/TextInput.svelte';
  import { named } from '../options';
  import { type SpotData, type SpotKeys, withKeys } from './arrangement';
  import { posesOf, type Stageable, takesLettering } from './stageables';

  interface Props {
    path: DataPath;
    subject: Stageable;
    /** All that is in the picture, some of which it could stand on. */
    others: readonly Stageable[];
    onchange(spot: SpotData): Promise<boolean>;
  }

  const { path, subject, others, onchange }: Props = $props();
  const editor = useEditor();
  const spot = $derived(editor.valueAt<SpotData>(path) ?? {});
  const poses = $derived(posesOf(subject, editor.choices.poses));
  const bases = $derived(
    others.filter(({ kind, value }) => (kind === 'fixture' || kind === 'player') && value !== subject.value),
  );

  async function set(keys: SpotKeys): Promise<boolean> {
    await editor.saved();
    return onchange(withKeys(spot, keys));
  }
</script>

{#snippet number(label: string, key: 'x' | 'y' | 'size' | 'tilt', placeholder: string)}
  <TextInput
    {label}
    type="number"
    value={spot[key]}
    {placeholder}
    whole
    onsave={(text) => set({ [key]: text === '' ? undefined : Number(text) })}
  />
{/snippet}

{#snippet choice(label: string, key: 'pose' | 'facing' | 'motion', values: readonly string[], none: string)}
  <Choice
    {label}
    showsLabel
    value={spot[key]}
    options={named(values)}
    {none}
    onchoose={(value) => set({ [key]: value || undefined })}
  />
{/snippet}

<div class="spot">
  {#if poses.length > 0 || spot.pose}{@render choice('Pose', 'pose', poses, 'as usual')}{/if}
  {#if subject.value !== 'east' && subject.value !== 'west'}{@render number('Across', 'x', '0 to 100')}{/if}
  {#if subject.kind !== 'exit'}
    {@render number('Down', 'y', '0 to 100')}
    {@render number('Size', 'size', '1')}
    {@render number('Tilt', 'tilt', 'Degrees')}
    {@render choice('Facing', 'facing', ['east', 'west'], 'as usual')}
    {@render choice('Motion', 'motion', editor.choices.motions, 'none')}
    <Choice
      label="Stands on"
      showsLabel
      value={spot.on}
      options={bases}
      none="nothing"
      onchoose={(on) => set(on ? { on, x: undefined, y: undefined } : { on: undefined })}
    />
  {/if}
  {#if takesLettering(subject) || spot.lettering}
    <TextInput
      label="Words on it"
      value={spot.lettering}
      whole
      onsave={(lettering) => set({ lettering: lettering || undefined })}
    />
  {/if}
</div>

<style>
  .spot {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(6.5rem, 1fr));
    gap: 0.4rem;
  }
</style>
