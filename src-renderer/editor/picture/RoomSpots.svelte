<!-- @component All that a room's `staging` says of one thing, which may be several versions with conditions. -->
<script lang="ts">
  import { useEditor } from '../editorState.svelte';
  import Choice from '../fields/Choice.svelte';
  import Conditions from '../rules/Conditions.svelte';
  import { type SpotData, withKeys } from './arrangement';
  import SpotFields from './SpotFields.svelte';
  import { stageablesOfRoom } from './stageables';

  let { index, chosenKey = $bindable() }: { index: number; chosenKey: string | undefined } = $props();
  const editor = useEditor();
  const stageables = $derived(stageablesOfRoom(editor, index));
  const subject = $derived(stageables.find(({ value }) => value === chosenKey));
  const path = $derived(['rooms', index, 'art', 'staging', chosenKey ?? '']);
  const given = $derived(editor.valueAt<SpotData | SpotData[]>(path));
  const spots = $derived([given ?? {}].flat());
  const others = $derived.by(() => {
    const here = editor.entitiesIn(editor.data.rooms[index].id).map(({ id }) => id);
    return stageables.filter(({ value, group }) => group === 'Scenery' || here.includes(value));
  });

  /** An empty spot with no condition says nothing, and one spot with none needs no list. */
  function save(next: SpotData[]): Promise<boolean> {
    const kept = next.filter((spot) => Object.keys(spot).length > 0);
    const value = kept.length > 1 || kept[0]?.when ? kept : kept[0];
    return editor.set(path, value, 'arranging a picture');
  }

  /** The usual version is always shown last, even while it says nothing. */
  const versions = $derived(spots.at(-1)?.when ? [...spots, {}] : spots);
  const usual = $derived(versions[versions.length - 1]);
</script>

<div class="spots panel stack" role="group" aria-label="Pose and place">
  <div class="sentence">
    <b>How to draw</b>
    <Choice
      label="What to draw"
      value={subject?.value}
      options={stageables}
      none="…"
      onchoose={(key) => (chosenKey = key || undefined)}
    />
  </div>
  {#if subject}
    {#key subject.value}
      {#each versions as spot, at (at)}
        {const isUsual = $derived(at === versions.length - 1)}
        <div class="inset stack tight" role="group" aria-label={isUsual ? 'Usually' : `Version ${at + 1}`}>
          {#if !isUsual}
            <Conditions
              value={spot.when}
              opening="while"
              onchange={(when) => save(when ? versions.with(at, withKeys(spot, { when })) : versions.toSpliced(at, 1))}
            />
          {:else if at > 0}
            <div class="sentence"><b>otherwise</b></div>
          {/if}
          <SpotFields
            path={Array.isArray(given) ? [...path, at] : path}
            {subject}
            {others}
            onchange={(next) => save(versions.with(at, next))}
          />
        </div>
      {/each}
      <Conditions
        value={undefined}
        addLabel="Draw it differently while…"
        onchange={(when) => save(versions.toSpliced(-1, 0, { when, ...usual }))}
      />
      {#if versions.length > 1}<p class="note">The picture above is of a new game.</p>{/if}
    {/key}
  {/if}
</div>

<style>
  .spots {
    padding: 0.6rem;
    overflow: hidden auto;
  }
</style>
