<!-- @component All that can go into a room's picture. A tile is dragged there, or clicked. -->
<script lang="ts">
  import type { Light, Setting } from '../../../src-main/engine/adventure/model/artNames';
  import Cover from '../../art/Cover.svelte';
  import { moveFocusByArrow } from '../../dom/arrowNavigation';
  import DrawingThumbnail from '../../pickers/DrawingThumbnail.svelte';
  import { matches } from '../../pickers/matches';
  import { useEditor } from '../editorState.svelte';
  import Choice from '../fields/Choice.svelte';
  import { labelled, spaced } from '../options';
  import type { FurnitureRole, Offer } from './composition';
  import EntityIcon from './EntityIcon.svelte';
  import WhenSeen from './WhenSeen.svelte';

  const SHELVES = { setting: 'Places', fixture: 'Furniture', item: 'Things', character: 'Characters' } as const;
  const ROLES = labelled({ thing: 'a thing', detail: 'scenery', prop: 'only a drawing' });

  interface Props {
    index: number;
    setting: Setting;
    light: Light;
    onpress(event: PointerEvent, offer: Offer): void;
    onchoose(offer: Offer): void;
  }

  const { index, setting, light, onpress, onchoose }: Props = $props();
  const editor = useEditor();
  let shelf: keyof typeof SHELVES = $state('setting');
  let query = $state('');
  let role: FurnitureRole = $state('thing');

  type Shelf = keyof typeof SHELVES;

  const { choices } = editor;
  const DRAWINGS = {
    setting: choices.settings,
    fixture: choices.props,
    item: choices.icons,
    character: choices.figures,
  };

  const foundOn = (kind: Shelf): string[] =>
    DRAWINGS[kind].filter((art) => matches(query, art, choices.synonyms[kind])).sort();
  const tiles: { label: string; offer: Offer }[] = $derived.by(() => {
    const kind = shelf;
    if (kind === 'setting') return [];
    const section = kind === 'character' ? 'characters' : 'things';
    const own = (kind === 'fixture' ? [] : (editor.data[section] ?? [])).flatMap(({ name, in: place }, at) =>
      place === undefined || place === editor.data.rooms[index].id || !matches(query, name, {})
        ? []
        : { label: `your ${name}`, offer: { path: [section, at] } },
    );
    return [
      ...own,
      ...foundOn(kind).map((art) => ({
        label: spaced(art),
        offer: { kind, art, role: kind === 'fixture' ? role : undefined },
      })),
    ];
  });
  const settings = $derived(shelf === 'setting' ? (foundOn(shelf) as Setting[]) : []);

  /** A setting brings the light that suits it. */
  function choose(to: Setting): void {
    void editor.setKeys(['rooms', index, 'art'], { setting: to, light: undefined }, 'changing a picture');
  }
</script>

<div class="palette panel" role="group" aria-label="Palette">
  <div class="row">
    {#each Object.entries(SHELVES) as [key, label] (key)}
      <button
        class="button small"
        aria-pressed={shelf === key}
        onclick={() => ([shelf, query] = [key as typeof shelf, ''])}
      >
        {label}
      </button>
    {/each}
    <input class="field" type="search" aria-label="Search the palette" placeholder="Search" bind:value={query} />
    {#if shelf === 'fixture'}
      <span class="sentence role">
        Add it as
        <Choice label="Add it as" value={role} options={ROLES} onchoose={(to) => (role = to as FurnitureRole)} />
      </span>
    {/if}
  </div>
  {#key shelf}
    <div
      class={['tiles', shelf]}
      role="toolbar"
      tabindex="-1"
      aria-label={SHELVES[shelf]}
      onkeydown={(event) => moveFocusByArrow(event, event.currentTarget)}
    >
      {#each settings as each, at (each)}
        <button tabindex={at === 0 ? 0 : -1} aria-current={each === setting} onclick={() => choose(each)}>
          <WhenSeen><Cover setting={each} light={each === setting ? light : 'day'} props={[]} /></WhenSeen>{spaced(
            each,
          )}
        </button>
      {/each}
      {#each tiles as { label, offer }, at ('path' in offer ? offer.path.join() : offer.art)}
        <button
          tabindex={at === 0 ? 0 : -1}
          onpointerdown={(event) => onpress(event, offer)}
          onclick={() => onchoose(offer)}
        >
          <WhenSeen>
            {#if 'path' in offer}<EntityIcon path={offer.path} />{:else}<DrawingThumbnail {...offer} />{/if}
          </WhenSeen>{label}
        </button>
      {/each}
      {#if settings.length + tiles.length === 0}
        {const others = $derived((Object.keys(SHELVES) as Shelf[]).filter((kind) => foundOn(kind).length > 0))}
        <p class="note">
          Nothing here is called that.
          {#each others as kind (kind)}
            <button class="link" onclick={() => (shelf = kind)}>Look under {SHELVES[kind]}</button>
          {:else}
            {shelf === 'setting'
              ? 'Choose the nearest, or use a picture of your own.'
              : 'Add it under “What is here”: its form can search about 1,600 more pictures.'}
          {/each}
        </p>
      {/if}
    </div>
  {/key}
</div>

<style>
  .palette .sentence.role {
    flex: none;
    font-size: 0.85rem;
  }

  .palette {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.3rem;
    padding: 0.4rem;
  }

  input.field {
    flex: 1 1 5rem;
    font-size: 0.85rem;
  }

  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(var(--least), 1fr));
    gap: 0.15rem;
    align-content: start;
    overflow-y: auto;

    --least: 5rem;
    --icon: 3.3rem;
    --tile-background: var(--art-stone-dark);
    --tile-width: 3.3rem;
  }

  .setting {
    --least: 6.6rem;
    --tile-width: 100%;
  }

  .tiles > button {
    display: flex;
    flex-direction: column;
    gap: 0.1rem;
    align-items: center;
    padding: 0.25rem;
    border: 1px solid transparent;
    border-radius: var(--radius);
    font-size: 0.72rem;
    line-height: 1.15;
    outline-offset: -2px;
    overflow-wrap: anywhere;
  }

  .tiles:not(.setting) > button {
    cursor: grab;
  }

  .tiles > button:hover,
  .tiles [aria-current='true'] {
    border-color: var(--accent);
    background: var(--raised);
    color: var(--accent);
  }

  .note {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    gap: 0 0.7em;
    align-items: baseline;
  }
</style>
