<script lang="ts">
  import Palette from '@lucide/svelte/icons/palette';
  import Play from '@lucide/svelte/icons/play';
  import Plus from '@lucide/svelte/icons/plus';
  import type { Direction } from '../../../src-main/engine/adventure/language/directions';
  import type { WorldEdit } from '../../../src-main/engine/authoring/world/worldEdit';
  import AfterPaint from '../../components/AfterPaint.svelte';
  import { changeAt } from '../edits';
  import { useEditor } from '../editorState.svelte';
  import AddMenu from '../fields/AddMenu.svelte';
  import Check from '../fields/Check.svelte';
  import Field from '../fields/Field.svelte';
  import Section from '../fields/Section.svelte';
  import TextInput from '../fields/TextInput.svelte';
  import { describeExit } from '../passages';
  import { capitalised, named } from '../options';
  import RoomThumbnail from '../picture/RoomThumbnail.svelte';
  import Conditions from '../rules/Conditions.svelte';
  import Contents from './Contents.svelte';
  import Form from './Form.svelte';
  import IdField from './IdField.svelte';
  import Replies from './Replies.svelte';
  import RulesAbout from './RulesAbout.svelte';
  import Scenery from './Scenery.svelte';
  import SoundChoice from '../fields/SoundChoice.svelte';
  import Texts from './Texts.svelte';

  const { index }: { index: number } = $props();
  const editor = useEditor();
  const path = $derived(['rooms', index]);
  const room = $derived(editor.data.rooms[index]);
  const { description, exits, cell } = $derived(editor.world.rooms[index]);
  const isStart = $derived(String(editor.data.start ?? editor.data.rooms[0].id) === String(room.id));
  const freeDirections = $derived(editor.choices.directions.filter((way) => room.exits?.[way] === undefined));
  const unjoined = $derived(
    editor.options.rooms
      .map(({ label }, at) => ({ value: String(at), label }))
      .filter((_, at) => at !== index && !exits.some(({ to }) => to === at)),
  );
  const floors = $derived(editor.data.floors ?? []);
  const floorEntry = $derived([...floors, { level: cell.floor }].findIndex(({ level }) => level === cell.floor));

  function addLantern(): Promise<boolean> {
    // In a dark first room it could not be found.
    const keys = { in: isStart ? 'bag' : (editor.data.start ?? editor.data.rooms[0].id), light: true, switch: 'off' };
    return editor.editInPlace({ kind: 'add', section: 'things', name: 'lantern', keys });
  }

  function namingFloor(name: string): WorldEdit {
    return changeAt(['floors', floorEntry], name ? { level: cell.floor, name } : undefined, 'naming a floor');
  }
</script>

<Form {path} noun="room" name={room.name}>
  {#snippet actions()}
    <button class="button small quiet" onclick={() => editor.play(isStart ? undefined : String(room.id))}>
      <Play /> Play from here
    </button>
  {/snippet}
  <TextInput
    label="Description"
    type="prose"
    value={description === editor.choices.placeholders.description ? '' : description}
    placeholder="What does the player see, hear and smell here?"
    required
    editFor={(text) => ({ kind: 'describe', room: index, text })}
    group="describe {index}"
  />
  {#if !editor.isComposing}
    <div class="picture">
      <AfterPaint><RoomThumbnail {index} /></AfterPaint>
      <button onclick={() => (editor.isComposing = true)}>
        <span class="button small"><Palette /> Change the picture</span>
      </button>
    </div>
  {/if}
  <div>
    <Check
      label="The player starts here"
      checked={isStart}
      disabled={isStart}
      onchange={() => editor.set(['start'], room.id, 'moving the start')}
    />
    <Check
      label="It is dark without a light"
      checked={room.dark}
      onchange={(dark) => editor.set([...path, 'dark'], dark || undefined, 'changing the dark')}
    />
  </div>
  {#if room.dark}
    {#if !editor.data.things?.some(({ light }) => light)}
      <div class="row">
        <p class="note">Nothing gives light yet.</p>
        <button class="button small add" onclick={addLantern}><Plus /> Put a lantern at the start</button>
      </div>
    {/if}
    <Conditions
      value={room.dark === true ? undefined : room.dark}
      opening="but only if"
      addLabel="Make it dark only sometimes"
      onchange={(when) => editor.set([...path, 'dark'], when ?? true, 'changing the dark')}
    />
  {/if}

  <Section title="What is here"><Contents place={room.id} isRoom /></Section>

  <Section title="Passages">
    <div class="stack tight">
      {#each exits as exit (exit.direction)}
        <button class="link" onclick={() => editor.select([...path, 'exits', exit.direction])}>
          {capitalised(describeExit(exit, editor.data))}
        </button>
      {/each}
      <div class="row">
        <AddMenu
          label="Add a room"
          options={named(freeDirections)}
          onchoose={(way) => editor.edit({ kind: 'add-room', room: index, direction: way as Direction })}
        />
        <AddMenu
          label="Join to a room"
          options={unjoined}
          onchoose={(to) => editor.edit({ kind: 'connect', room: index, to: Number(to) })}
        />
      </div>
    </div>
  </Section>

  <RulesAbout id={room.id} first="player enters {room.id}" />
  <Section title="Scenery" folded><Scenery {path} /></Section>
  <Section title="More" folded>
    <Texts path={[...path, 'notes']} noun="sentence" addLabel="Add a sentence that comes and goes" />
    <Field label="Other names for it, with commas between them" path={[...path, 'words']} type="words" />
    <SoundChoice label="Its background sound" kind="ambience" path={[...path, 'ambience']} />
    <Field label="Points for getting here" path={[...path, 'points']} type="number" placeholder="0" />
    <TextInput
      label="The name of its floor"
      value={floors[floorEntry]?.name}
      placeholder="Ground floor, Floor 1…"
      whole
      editFor={namingFloor}
    />
    <AddMenu
      label="Add a passage out of the world, which ends the game"
      options={named(freeDirections)}
      onchoose={async (way) => {
        const exit = [...path, 'exits', way];
        if (await editor.set(exit, 'outside', 'adding a passage')) editor.select(exit);
      }}
    />
    <Replies {path} />
    <IdField {path} />
  </Section>
</Form>

<style>
  .picture {
    position: relative;
    aspect-ratio: 2.6;
    overflow: hidden;
    border: 1px solid var(--edge-strong);
    border-radius: var(--radius);
  }

  .picture button {
    position: absolute;
    inset: 0;
    outline-offset: -3px;
  }

  .picture span {
    position: absolute;
    right: 0.35rem;
    top: 0.35rem;
  }

  .picture:hover,
  .picture:hover span {
    border-color: var(--accent);
    color: var(--accent);
  }
</style>
