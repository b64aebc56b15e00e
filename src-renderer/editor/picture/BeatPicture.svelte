<!-- @component One beat's picture, with all that the beat changes in it. -->
<script lang="ts">
  import type { BeatData } from '../../../src-main/engine/adventure/loader/schema';
  import type { BeatView } from '../../../src-main/engine/adventure/view/momentView';
  import type { DataPath } from '../../../src-main/engine/authoring/world/worldEdit';
  import { bridge } from '../../state/bridge';
  import { shareUnchanged } from '../../state/shareUnchanged';
  import { useEditor } from '../editorState.svelte';
  import Check from '../fields/Check.svelte';
  import Choice from '../fields/Choice.svelte';
  import Remove from '../fields/Remove.svelte';
  import SoundChoice from '../fields/SoundChoice.svelte';
  import { grouped, type ListOption, named, spaced } from '../options';
  import { withKeys } from './arrangement';
  import { BeatArrangement } from './beatArrangement';
  import PictureFrame from './PictureFrame.svelte';
  import { fetchPicturesOf } from './roomPreview.svelte';
  import SpotFields from './SpotFields.svelte';
  import { type Stageable, stageablesOfBeat } from './stageables';

  const LABEL = 'changing a picture';

  interface Props {
    /** Of the list of beats. */
    path: DataPath;
    at: number;
    /** The index of the room that it is shown in. */
    room: number;
  }

  let { path, at, room = $bindable() }: Props = $props();
  const editor = useEditor();
  const { choices } = editor;
  const own = $derived([...path, at]);
  const beat = $derived(editor.valueAt<BeatData>(own) ?? { say: '' });
  const stageables = $derived(stageablesOfBeat(editor, room, beat));
  const staged = $derived(Object.keys(beat.staging ?? {}));
  const arrangement = $derived(new BeatArrangement(editor, own, stageables));
  const drawings = [
    ...grouped('A drawing of a character', named(choices.figures.toSorted())),
    ...grouped('A drawing of furniture', named(choices.props.toSorted())),
    ...grouped('A drawing of a thing', named(choices.icons.toSorted())),
  ].map((option) => ({ ...option, value: `:${option.value}` }));

  let preview: BeatView | undefined = $state.raw();
  let chosenKey: string | undefined = $state();
  let isPlaying = $state(false);

  $effect(() => {
    let isLatest = true;
    void editor.snapshot.revision;
    void bridge.call('momentPreview', [...path], room).then((beats) => {
      if (!isLatest || !beats?.[at]) return;
      preview = shareUnchanged(preview, beats[at]);
      fetchPicturesOf(editor, preview.picture);
    });
    return () => (isLatest = false);
  });

  /** Some beats stage a detail of another room than the one shown. */
  const subjectOf = (key: string): Stageable =>
    stageables.find(({ value }) => value === key) ?? { value: key, label: spaced(key), kind: 'fixture' };

  function stage(value: string): Promise<boolean> {
    if (!value.startsWith(':')) return arrangement.place((chosenKey = value), value === 'player' ? { x: 30 } : {});
    const art = value.slice(1);
    let key = `extra-${art}`;
    for (let count = 2; stageables.some((taken) => taken.value === key); count++) key = `extra-${art}-${count}`;
    return arrangement.place((chosenKey = key), { art, x: 50 });
  }

  /** What is only drawn is gone with its entry, so nothing can stand on it or close in on it any more. */
  function unstage(key: string): Promise<boolean> {
    const uses = [
      ...(beat.closeUp === key ? [['closeUp']] : []),
      ...staged.filter((other) => beat.staging?.[other].on === key).map((other) => ['staging', other, 'on']),
    ];
    const paths = [['staging', key], ...(beat.staging?.[key].art ? uses : [])];
    return editor.edit({ kind: 'change', label: LABEL, changes: paths.map((keys) => ({ path: [...own, ...keys] })) });
  }
</script>

{#snippet choice(label: string, key: 'closeUp' | 'light', options: readonly ListOption[], none: string)}
  <Choice
    {label}
    showsLabel
    value={beat[key]}
    {options}
    {none}
    onchoose={(value) => editor.set([...own, key], value || undefined, LABEL)}
  />
{/snippet}

{#snippet check(label: string, key: 'shake' | 'flash' | 'paragraph')}
  <Check {label} checked={beat[key]} onchange={(isOn) => editor.set([...own, key], isOn || undefined, LABEL)} />
{/snippet}

<div class="inset stack tight beat">
  <div class="sentence">
    Shown in
    <Choice
      label="Shown in"
      value={room}
      options={editor.options.rooms.map(({ label }, index) => ({ value: String(index), label }))}
      onchoose={(index) => (room = Number(index))}
    />
    <button class="button small" aria-pressed={isPlaying} onclick={() => (isPlaying = !isPlaying)}>
      As the player sees it
    </button>
  </div>
  {#if preview}
    <PictureFrame
      view={preview.view}
      beat={isPlaying ? preview : { ...preview, closeUp: undefined, shake: false, flash: false }}
      arrangement={isPlaying ? undefined : arrangement}
      bind:chosenKey
      help={isPlaying ? preview.text : 'What you move here is moved for this picture alone.'}
    />
  {/if}
  <div class="columns">
    {@render choice('Close in on', 'closeUp', stageables, 'nothing')}
    {@render choice('Light', 'light', named(choices.lights), 'the room’s own')}
    <SoundChoice label="Sound" kind="beatSound" path={[...own, 'sound']} />
  </div>
  <div class="columns">
    {@render check('It shakes', 'shake')}
    {@render check('It flashes', 'flash')}
    {#if at > 0}{@render check('A new paragraph', 'paragraph')}{/if}
  </div>
  {#each staged as key (key)}
    {const subject = $derived(subjectOf(key))}
    {const spotPath = $derived([...own, 'staging', key])}
    <div class="inset stack tight" role="group" aria-label={subject.label}>
      <div class="line">
        <div class="sentence">
          <b>{subject.label}</b>
          <Check
            label="Hidden"
            checked={beat.staging?.[key].hidden}
            onchange={(isOn) =>
              editor.set(spotPath, withKeys(editor.valueAt(spotPath), { hidden: isOn || undefined }), LABEL)}
          />
        </div>
        <Remove what="the changes to {subject.label}" onclick={() => unstage(key)} />
      </div>
      <SpotFields
        path={spotPath}
        {subject}
        others={stageables}
        onchange={(spot) => editor.set(spotPath, spot, LABEL)}
      />
    </div>
  {/each}
  <div class="sentence">
    <Choice
      label="Bring on or change"
      value={undefined}
      options={[...stageables.filter(({ value }) => !staged.includes(value)), ...drawings]}
      none="Bring on or change…"
      onchoose={stage}
    />
  </div>
</div>
