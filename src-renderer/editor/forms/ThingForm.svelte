<script lang="ts">
  import type { ThingData } from '../../../src-main/engine/adventure/loader/schema';
  import { useEditor } from '../editorState.svelte';
  import Check from '../fields/Check.svelte';
  import Choice from '../fields/Choice.svelte';
  import Field from '../fields/Field.svelte';
  import Prose from './Prose.svelte';
  import Section from '../fields/Section.svelte';
  import TextInput from '../fields/TextInput.svelte';
  import { describeExit } from '../passages';
  import { isHolder, isItem, labelled, opens, spaced } from '../options';
  import { idFrom } from '../rules/clauses';
  import Conditions from '../rules/Conditions.svelte';
  import Contents from './Contents.svelte';
  import Form from './Form.svelte';
  import IdField from './IdField.svelte';
  import KeyFields from './KeyFields.svelte';
  import Looks from './Looks.svelte';
  import Replies from './Replies.svelte';
  import RulesAbout from './RulesAbout.svelte';
  import ThingLimits from './ThingLimits.svelte';
  import Topics from './Topics.svelte';

  const NO_LOCK = { open: undefined, locked: undefined, key: undefined };
  const NOT_WORN = { wearable: undefined, worn: undefined, over: undefined };
  const LIDS = { none: 'never closes', open: 'starts open', closed: 'starts closed', locked: 'starts locked' };

  const { index }: { index: number } = $props();
  const editor = useEditor();
  const path = $derived(['things', index]);
  const thing = $derived(editor.valueAt(path) as ThingData);
  const lid = $derived(thing.locked ? 'locked' : thing.open ? 'open' : opens(thing) ? 'closed' : 'none');
  const { icon, prop } = $derived(editor.world.things[index]);
  const doorway = $derived(
    editor.world.rooms
      .flatMap(({ exits }) => exits)
      .find(({ room, direction }) => editor.valueAt(['rooms', room, 'exits', direction, 'door']) === thing.id),
  );

  function set(keys: Partial<Record<keyof ThingData, unknown>>): Promise<boolean> {
    return editor.setKeys(path, keys, `changing “${thing.name}”`);
  }

  /** Icons are for what is carried and props for what is not, so its drawing stays only if it is both. */
  function setCarried(isCarried: boolean): Promise<boolean> {
    const drawings: readonly unknown[] = isCarried ? editor.choices.icons : editor.choices.props;
    const art = drawings.includes(thing.art) ? thing.art : undefined;
    if (isCarried) return set({ fixed: undefined, art });
    return set({ fixed: true, art, ...NOT_WORN, in: thing.in === 'bag' ? 'nowhere' : thing.in });
  }

  function setHolder(key: 'container' | 'surface', isOn: boolean): Promise<boolean> {
    const lidless = key === 'surface' || !isOn;
    return set({
      container: undefined,
      surface: undefined,
      ...(isOn ? { [key]: true } : { holds: undefined }),
      ...(lidless && { ...NO_LOCK, clear: undefined }),
    });
  }

  function setLid(to: string): Promise<boolean> {
    if (to === 'locked') return editor.edit({ kind: 'lock', thing: index, keepsKey: true });
    return set(to === 'none' ? NO_LOCK : { open: to === 'open', locked: undefined });
  }
</script>

<Form {path} noun={thing.door ? 'door' : 'thing'} name={thing.name}>
  <Prose label="What the player sees on looking at it" path={[...path, 'text']} required />
  {#if doorway}
    <p>
      It stands in the passage from {editor.data.rooms[doorway.room].name},
      <button class="link" onclick={() => editor.select(['rooms', doorway.room, 'exits', doorway.direction])}>
        {describeExit(doorway, editor.data)}
      </button>.
    </p>
  {:else if !thing.door}
    <Choice
      label="It starts"
      showsLabel
      value={thing.in}
      options={editor.options.places(thing.id, false)}
      onchoose={(place) => set({ in: place, worn: undefined })}
    />
    <Looks {path} kind={isItem(thing) ? 'item' : 'fixture'} usual={isItem(thing) ? icon : prop} />
  {/if}

  <Section title="What it does">
    {#if !thing.door}
      <div class="columns traits">
        <Check label="It can be carried" checked={!thing.fixed} onchange={setCarried} />
        <Check label="Things go in it" checked={thing.container} onchange={(isOn) => setHolder('container', isOn)} />
        <Check label="Things go on it" checked={thing.surface} onchange={(isOn) => setHolder('surface', isOn)} />
        <Check label="It gives light" checked={thing.light} onchange={(isOn) => set({ light: isOn || undefined })} />
        <Check
          label="It turns on and off"
          checked={thing.switch !== undefined}
          onchange={(isOn) => set({ switch: isOn ? 'off' : undefined })}
        />
        <Check
          label="It can be worn"
          checked={thing.wearable}
          disabled={thing.fixed}
          onchange={(isOn) => set(isOn ? { wearable: true } : NOT_WORN)}
        />
        <Check label="It can be eaten" checked={thing.edible} onchange={(isOn) => set({ edible: isOn || undefined })} />
        <Check
          label="It can be ridden"
          checked={thing.vehicle}
          onchange={(isOn) => set({ vehicle: isOn || undefined })}
        />
      </div>
    {/if}
    {#if thing.switch !== undefined}
      <Check
        label="It starts turned on"
        checked={thing.switch === 'on' || thing.switch === true}
        onchange={(isOn) => set({ switch: isOn ? 'on' : 'off' })}
      />
    {/if}
    {#if thing.wearable}
      <Check
        label="The player starts wearing it"
        checked={thing.worn}
        onchange={(isOn) => set(isOn ? { worn: true, in: 'bag' } : { worn: undefined })}
      />
    {/if}
    {#if thing.container || opens(thing)}
      <Choice
        label="Open or closed"
        showsLabel
        value={lid}
        options={labelled(LIDS).slice(thing.door ? 1 : 0)}
        onchoose={setLid}
      />
      {#if lid === 'locked' || thing.key !== undefined}<KeyFields {index} />{/if}
    {/if}
    {#if thing.fixed}
      <Prose
        label="Its sentence in the room"
        path={[...path, 'here']}
        placeholder="With none, only the room’s description can mention it."
      />
    {/if}
  </Section>

  {#if isHolder(thing)}<Section title="What is {thing.surface ? 'on' : 'in'} it">
      <Contents place={thing.id} />
    </Section>{/if}
  <RulesAbout id={thing.id} first="use {thing.id}" />

  <Section title="More" folded>
    <Prose label="What is written on it" path={[...path, 'read']} />
    {#if isItem(thing)}
      <Prose label="Its sentence in the room" path={[...path, 'here']} />
      <div class="columns">
        <Field label="Points for finding it" path={[...path, 'points']} type="number" placeholder="0" />
        <Field label="Points while it is carried" path={[...path, 'worth']} type="number" placeholder="0" />
      </div>
    {/if}
    {#if thing.fixed}
      <div class="stack tight" role="group" aria-label="When its picture changes">
        <span class="label">It is drawn open, lit or switched on</span>
        <Conditions value={thing.changed} opening="while" onchange={(changed) => set({ changed })} />
      </div>
    {/if}
    {#if isHolder(thing)}<Field
        label="How many things fit"
        path={[...path, 'holds']}
        type="number"
        placeholder="Any number"
      />{/if}
    <ThingLimits {thing} {set} />
    <Field label="A shorter name, for the game’s own sentences" path={[...path, 'short']} placeholder={thing.name} />
    <Field label="Other names for it, with commas between them" path={[...path, 'words']} type="words" />
    <TextInput
      label="Its kinds, such as treasure, which a rule can name"
      value={[thing.kinds ?? []].flat().map(spaced).join(', ')}
      whole
      onsave={(text) => set({ kinds: text ? text.split(',').map(idFrom) : undefined })}
    />
    <div>
      {#if thing.container}<Check
          label="It can be seen into while closed"
          checked={thing.clear}
          onchange={(isOn) => set({ clear: isOn || undefined })}
        />{/if}
      <Check
        label="Its name takes no “the”"
        checked={thing.proper}
        onchange={(isOn) => set({ proper: isOn || undefined })}
      />
      <Check
        label="Its name takes “are”"
        checked={thing.plural}
        onchange={(isOn) => set({ plural: isOn || undefined })}
      />
    </div>
    <span class="label">What it can be asked about, if it talks</span>
    <Topics {path} />
    <Replies {path} />
    <IdField {path} />
  </Section>
</Form>

<style>
  div.columns.traits {
    gap: 0.1rem 0.7rem;
  }
</style>
