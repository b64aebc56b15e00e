<script lang="ts">
  import type { CharacterData } from '../../../src-main/engine/adventure/loader/schema';
  import { useEditor } from '../editorState.svelte';
  import Check from '../fields/Check.svelte';
  import Choice from '../fields/Choice.svelte';
  import Field from '../fields/Field.svelte';
  import IdList from '../fields/IdList.svelte';
  import Prose from './Prose.svelte';
  import Section from '../fields/Section.svelte';
  import { isItem, labelled, named } from '../options';
  import Conditions from '../rules/Conditions.svelte';
  import Form from './Form.svelte';
  import Holdings from './Holdings.svelte';
  import IdField from './IdField.svelte';
  import Looks from './Looks.svelte';
  import Replies from './Replies.svelte';
  import RoamerLines from './RoamerLines.svelte';
  import Route from './Route.svelte';
  import RulesAbout from './RulesAbout.svelte';
  import Topics from './Topics.svelte';

  const KINDS = {
    bystander: 'stays in one place',
    companion: 'follows the player',
    roamer: 'walks a route',
    monster: 'is a monster to fight',
  };
  const NO_KIND = {
    follows: undefined,
    route: undefined,
    steals: undefined,
    lair: undefined,
    lingers: undefined,
    lines: undefined,
  };

  const { index }: { index: number } = $props();
  const editor = useEditor();
  const path = $derived(['characters', index]);
  const character = $derived(editor.valueAt(path) as CharacterData);
  /** The reply to TALK may be shared with other verbs. */
  const greeting = $derived(
    Object.keys(character.replies ?? {}).find((verbs) => /(?:^|,)\s*talk\s*(?:,|$)/.test(verbs)) ?? 'talk',
  );
  const first = $derived(
    editor.options.things(isItem).length > 0 ? `give ${editor.options.things(isItem)[0].value} to` : 'talk to',
  );

  function set(keys: Record<string, unknown>): Promise<boolean> {
    return editor.setKeys(path, keys, `changing “${character.name}”`);
  }

  /** A new route is a pause in one room, for the author to add to. */
  function setKind(kind: string): Promise<boolean> {
    const { rooms } = editor.options;
    const home = (rooms.find(({ value }) => value === String(character.in)) ?? rooms[0]).value;
    return set({ kind, ...NO_KIND, ...(kind === 'roamer' && { in: home, route: [home, home] }) });
  }
</script>

<Form {path} noun="character" name={character.name}>
  <Prose label="What the player sees on looking at them" path={[...path, 'text']} required />
  <div class="columns">
    <Choice
      label="They start"
      showsLabel
      value={character.in}
      options={editor.options.places(character.id, false)}
      onchoose={(place) => set({ in: place })}
    />
    <Choice label="This character" showsLabel value={character.kind} options={labelled(KINDS)} onchoose={setKind} />
    <Choice
      label="Pronoun"
      showsLabel
      value={character.pronoun ?? 'it'}
      options={named(['he', 'she', 'they', 'it'])}
      onchoose={(pronoun) => set({ pronoun })}
    />
  </div>
  {#if character.kind === 'companion'}
    <Conditions value={character.follows} opening="follows only if" onchange={(follows) => set({ follows })} />
  {:else if character.kind === 'roamer'}
    <Route {path} roamer={character} />
    <Check
      label="They wait a turn when the player walks in"
      checked={character.lingers}
      onchange={(isOn) => set({ lingers: isOn || undefined })}
    />
    {#if character.lingers}
      <Conditions
        value={character.lingers === true ? undefined : character.lingers}
        opening="but only if"
        onchange={(lingers) => set({ lingers: lingers ?? true })}
      />
    {/if}
    <div class="sentence" role="group" aria-label="Stealing">
      <b>Steals</b>
      <IdList
        label="What is stolen"
        value={character.steals}
        options={editor.options.things(isItem)}
        more={character.steals ? 'and…' : 'nothing'}
        onchange={(ids) =>
          set(
            ids.length > 0
              ? { steals: ids, lair: character.lair ?? character.route[0] }
              : { steals: undefined, lair: undefined },
          )}
      />
      {#if character.lair !== undefined}
        and hides it in
        <Choice
          label="Lair"
          value={character.lair}
          options={editor.options.rooms.filter(({ value }) => character.route.map(String).includes(value))}
          onchoose={(lair) => set({ lair })}
        />
      {/if}
    </div>
  {/if}
  {#if character.kind === 'monster' || character.kind === 'roamer' || character.beaten !== undefined}
    <Choice
      label="Is beaten once a rule sets the flag"
      showsLabel
      value={character.beaten}
      options={editor.options.flags}
      none="(none yet)"
      onchoose={(flag) => set({ beaten: flag || undefined })}
    />
  {/if}
  <Looks {path} kind="character" usual="stranger" />

  <Section title="Conversation">
    <Prose
      label="What they say when talked to"
      path={[...path, 'replies', greeting]}
      placeholder="“Hello!” they say."
      spoken
    />
    <Topics {path} />
  </Section>
  <Section title="What they hold"><Holdings {index} /></Section>
  <RulesAbout id={character.id} first="{first} {character.id}" />

  <Section title="More" folded>
    <Prose label="Their sentence in the room" path={[...path, 'here']} />
    {#if character.kind === 'roamer'}<RoamerLines {path} steals={character.steals !== undefined} />{/if}
    <Field label="Other names for them, with commas between" path={[...path, 'words']} type="words" />
    <div>
      <Check
        label="The name takes no “the”"
        checked={character.proper}
        onchange={(isOn) => set({ proper: isOn || undefined })}
      />
      <Check
        label="The name takes “are”"
        checked={character.plural}
        onchange={(isOn) => set({ plural: isOn || undefined })}
      />
    </div>
    <Replies {path} />
    <IdField {path} />
  </Section>
</Form>
