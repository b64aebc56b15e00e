<!-- @component An exit, together with the way back if it has one. -->
<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import type { Direction } from '../../../src-main/engine/adventure/language/directions';
  import type { ExitData } from '../../../src-main/engine/authoring/world/exits';
  import type { ExitOutline } from '../../../src-main/engine/authoring/world/outline';
  import type { Barrier, DataPath } from '../../../src-main/engine/authoring/world/worldEdit';
  import { useEditor } from '../editorState.svelte';
  import Check from '../fields/Check.svelte';
  import Choice from '../fields/Choice.svelte';
  import Field from '../fields/Field.svelte';
  import Prose from './Prose.svelte';
  import Section from '../fields/Section.svelte';
  import { BARRIERS } from '../passages';
  import { named } from '../options';
  import Conditions from '../rules/Conditions.svelte';
  import Form from './Form.svelte';
  import KeyFields from './KeyFields.svelte';

  const { exit }: { exit: ExitOutline } = $props();
  const editor = useEditor();
  const id = $props.id();
  const { room, direction, to, back, barrier } = $derived(exit);
  const path = $derived(['rooms', room, 'exits', direction]);
  const backPath = $derived(to === undefined || !back ? undefined : ['rooms', to, 'exits', back]);
  const { rooms, things = [], rules = [] } = $derived(editor.data);
  const keys = $derived(keysAt(path));
  const door = $derived(things.findIndex((thing) => String(thing.id) === String(keys.door)));
  const opener = $derived(
    keys.needs?.set === undefined
      ? -1
      : rules.findIndex((rule) => rule.do?.some((effect) => 'set' in effect && effect.set === keys.needs?.set)),
  );
  const directions = $derived(
    editor.choices.directions.filter((way) => way === direction || !rooms[room].exits?.[way]),
  );

  function keysAt(at: DataPath): Partial<ExitData> {
    const value = editor.valueAt(at);
    return typeof value === 'object' && value !== null ? value : {};
  }

  function isShared(key: keyof ExitData): boolean {
    return backPath !== undefined && JSON.stringify(keysAt(backPath)[key]) === JSON.stringify(keys[key]);
  }

  /** The way back follows, if it was the same. */
  function setBothWays(key: 'needs' | 'kind', value: unknown): Promise<boolean> {
    const changes = (backPath && isShared(key) ? [path, backPath] : [path]).map((at) => ({
      path: [...at, key],
      value,
    }));
    return editor.edit({ kind: 'change', label: 'changing a passage', changes });
  }
</script>

<Form {path} noun="passage">
  {#snippet actions()}
    {#if backPath}
      <button class="button small quiet" onclick={() => editor.select(backPath)}>
        <ArrowLeftRight /> From the other side
      </button>
    {/if}
  {/snippet}
  <div class="sentence" role="group" aria-label="Where it leads">
    From <button class="link" onclick={() => editor.select(['rooms', room])}>{rooms[room].name}</button>
    <Choice
      label="Direction"
      value={direction}
      options={named(directions)}
      onchoose={(way) => editor.edit({ kind: 'turn-passage', room, direction, to: way as Direction })}
    />
    to
    {#if to === undefined}the outside, which ends the game{:else}
      <button class="link" onclick={() => editor.select(['rooms', to])}>{rooms[to].name}</button>
    {/if}
  </div>

  <fieldset>
    <legend class="label">What is in the way?</legend>
    <div class="barriers">
      {#each Object.entries(BARRIERS) as [value, { label, Icon }] (value)}
        <label class={{ chosen: value === barrier }}>
          <input
            type="radio"
            name={id}
            checked={value === barrier}
            onchange={() => editor.edit({ kind: 'set-barrier', room, direction, barrier: value as Barrier })}
          />
          <Icon />{label}
        </label>
      {/each}
    </div>
  </fieldset>
  {#if door >= 0}
    <p>
      The door is <button class="link" onclick={() => editor.select(['things', door])}>the {things[door].name}</button>.
    </p>
    {#if barrier === 'locked'}<KeyFields index={door} />{/if}
  {/if}
  {#if to !== undefined}
    <Check
      label="One way: there is no way back"
      checked={!back}
      onchange={(isOneWay) => editor.edit({ kind: 'set-way-back', room, direction, exists: !isOneWay })}
    />
  {/if}

  <Section title={barrier === 'secret' ? 'When it shows' : 'When it can be used'}>
    {#if !keys.needs}<p class="note">
        {barrier === 'locked' ? 'Once the door is unlocked' : 'Always'}, unless you add a condition.
      </p>{/if}
    <Conditions value={keys.needs} opening="only if" onchange={(needs) => setBothWays('needs', needs)} />
    {#if keys.needs && backPath}
      <Check
        label="The same goes for the way back"
        checked={isShared('needs')}
        onchange={(isSame) =>
          editor.set([...backPath, 'needs'], isSame ? keys.needs : undefined, 'changing the way back')}
      />
    {/if}
    {#if opener >= 0}
      <button class="link" onclick={() => editor.select(['rules', opener])}>See the rule that opens it</button>
    {/if}
    {#if (keys.needs || door >= 0) && barrier !== 'secret'}
      <Prose
        label="What the game says if it cannot"
        path={[...path, 'blocked']}
        placeholder="Whatever it usually would."
      />
    {/if}
  </Section>

  <Section title="More" folded>
    <Choice
      label="It is drawn as"
      showsLabel
      value={keys.kind}
      options={named(editor.choices.exitKinds)}
      none="whatever suits the room"
      onchoose={(kind) => setBothWays('kind', kind || undefined)}
    />
    <Prose
      label="Its sentence in the room"
      path={[...path, 'text']}
      placeholder="There is a door to your {direction}."
    />
    <Field label="Its name in the picture, until the player has been through" path={[...path, 'label']} />
    <Prose label="Its sentence while it is shut" path={[...path, 'closed']} />
    <Prose label="What the game says on going through" path={[...path, 'say']} />
  </Section>
</Form>

<style>
  .barriers {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(4.8rem, 1fr));
    gap: 0.35rem;
  }

  .barriers label {
    position: relative;
    display: grid;
    gap: 0.2rem;
    align-content: start;
    justify-items: center;
    padding: 0.55rem 0.2rem 0.4rem;
    border: 1px solid var(--edge-strong);
    border-radius: var(--radius);
    background: var(--raised);
    font-size: 0.85rem;
    line-height: 1.15;
    text-align: center;
  }

  .barriers label > :global(svg) {
    font-size: 1.4rem;
  }

  .barriers label:hover {
    border-color: var(--accent);
  }

  .barriers .chosen {
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 650;
  }

  .barriers label:has(:focus-visible) {
    outline: 2px solid var(--focus);
    outline-offset: 2px;
  }

  .barriers input[type='radio'] {
    position: absolute;
    z-index: 1;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }
</style>
