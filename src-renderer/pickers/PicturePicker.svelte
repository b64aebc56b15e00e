<!-- @component Chooses how something looks: one of our drawings, an icon found by search, or the author's own file. -->
<script lang="ts">
  import type { FoundIcon } from '../../src-main/app/icons/iconSet';
  import { PERSON_NAMES } from '../art/figures/people';
  import { bridge } from '../state/bridge';
  import AppearanceFields from './AppearanceFields.svelte';
  import DrawingThumbnail from './DrawingThumbnail.svelte';
  import { matches } from './matches';
  import { DRAWING_NAMES, type PictureChoice, type PictureKind } from './pictureChoice';

  interface Props {
    kind: PictureKind;
    value: PictureChoice;
    /** What it is called, which is searched for when the picker opens. */
    name?: string;
    /** What else each of our drawings may be called. */
    synonyms: Readonly<Record<string, string | undefined>>;
    /** The world's own pictures, as data URLs by file name. */
    files?: Readonly<Record<string, string>>;
    /** Given every key that is to be kept. */
    onchange(value: PictureChoice): void;
    /** Has the author choose a file and copies it into the world. Gives its name, or nothing if they cancel. */
    onaddfile(): Promise<string | undefined>;
  }
  const { kind, value, name = '', synonyms, files = {}, onchange, onaddfile }: Props = $props();

  const spaced = (id: string): string => id.replaceAll('-', ' ');

  let isOpen = $state(false);
  let query = $state('');
  let icons: readonly FoundIcon[] = $state.raw([]);
  let chosenIconUrl: string | undefined = $state();
  let toggle: HTMLButtonElement;
  const id = $props.id();

  const drawings = $derived(DRAWING_NAMES[kind].filter((art) => matches(query, art, synonyms)));
  const person = $derived(
    kind === 'character' && !value.icon && !value.picture ? PERSON_NAMES.find((each) => each === value.art) : undefined,
  );
  const chosenUrl = $derived(value.picture ? files[value.picture] : value.icon && chosenIconUrl);
  const chosenName = $derived(value.picture ?? spaced(value.icon ?? value.art ?? 'No picture'));

  /** The answer to a search is dropped if another has been made since. */
  function search(text: string, show: (found: readonly FoundIcon[]) => void): () => void {
    let isLatest = true;
    void bridge.call('searchIcons', text.slice(0, 200)).then((found) => isLatest && show(found));
    return () => (isLatest = false);
  }

  $effect(() => (isOpen ? search(query, (found) => (icons = found)) : undefined));
  $effect(() => {
    const { icon } = value;
    return icon
      ? search(icon, (found) => (chosenIconUrl = (found.find((each) => each.name === icon) ?? found[0])?.url))
      : undefined;
  });

  function open(): void {
    isOpen = !isOpen;
    query = kind === 'character' ? '' : name;
  }

  function close(): void {
    isOpen = false;
    toggle.focus();
  }

  function choose(choice: PictureChoice): void {
    onchange(choice);
    close();
  }

  function chooseDrawing(art: string): void {
    choose(art === value.art ? { art, appearance: value.appearance } : { art });
  }

  async function addFile(): Promise<void> {
    const picture = await onaddfile();
    if (picture) choose({ picture });
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    event.stopPropagation();
    close();
  }
</script>

{#snippet image(label: string, url: string, isChosen: boolean, choice: PictureChoice)}
  <button type="button" class="tile" aria-current={isChosen} title={label} onclick={() => choose(choice)}>
    <span class="thumbnail"><img src={url} alt="" /></span><span class="name">{label}</span>
  </button>
{/snippet}

<div class="picker">
  <div class="chosen">
    <span class={['thumbnail', kind]}>
      {#if chosenUrl}<img src={chosenUrl} alt="" />{:else if value.art}<DrawingThumbnail
          {kind}
          art={value.art}
          appearance={value.appearance}
        />{/if}
    </span>
    <span class="name">{chosenName}</span>
    <button
      type="button"
      class="button small"
      aria-expanded={isOpen}
      aria-controls={id}
      onclick={open}
      bind:this={toggle}
    >
      Choose a picture
    </button>
  </div>
  {#if isOpen}
    <!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
    <div
      class="panel choices"
      {id}
      role="group"
      aria-label="Pictures"
      {onkeydown}
      {@attach (panel) => void panel.scrollIntoView({ block: 'nearest' })}
    >
      <input
        class="field"
        type="search"
        aria-label="Search for a picture"
        placeholder="Search: rocket, pizza, violin…"
        bind:value={query}
        {@attach (input) => input.select()}
      />
      <p class="count" role="status">
        {#if query.trim() === ''}Type a word to search about 1,600 icons too.{:else if drawings.length + icons.length === 0}Nothing
          is called that. Try a plainer word.{:else}{drawings.length + icons.length} found.{/if}
      </p>
      <div class="results">
        {#if drawings.length > 0}
          <div class="tiles" role="group" aria-label="Drawings">
            {#each drawings as art (art)}
              <button
                type="button"
                class="tile"
                aria-current={art === value.art}
                title={spaced(art)}
                onclick={() => chooseDrawing(art)}
              >
                <span class="thumbnail"><DrawingThumbnail {kind} {art} /></span><span class="name">{spaced(art)}</span>
              </button>
            {/each}
          </div>
        {/if}
        <div class="tiles" role="group" aria-label="Icons">
          {#each icons as { name: icon, url } (icon)}{@render image(spaced(icon), url, icon === value.icon, {
              icon,
            })}{/each}
        </div>
        <div class="tiles" role="group" aria-label="Your files">
          {#each Object.entries(files) as [picture, url] (picture)}{@render image(
              picture,
              url,
              picture === value.picture,
              { picture },
            )}{/each}
        </div>
      </div>
      <div class="actions">
        <button type="button" class="button small" onclick={addFile}>Use a file of mine…</button>
        <button type="button" class="button small quiet" onclick={() => choose({})}>Clear my choice</button>
      </div>
    </div>
  {:else if person}
    <AppearanceFields
      {person}
      appearance={value.appearance}
      onchange={(appearance) => onchange({ art: person, appearance })}
    />
  {/if}
</div>

<style>
  .picker,
  .choices {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
  }

  .chosen,
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    align-items: center;
  }

  .chosen .name {
    flex: 1;
  }

  .choices {
    padding: 0.5rem;
  }

  .count {
    color: var(--text-soft);
    font-size: 0.8rem;
  }

  .results {
    height: min(17rem, 40vh);
    padding: 3px;
    overflow-y: auto;
  }

  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5rem, 1fr));
    gap: 0.2rem;
  }

  .tile {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    justify-items: center;
    padding: 0.25rem;
    border: 1px solid transparent;
    border-radius: var(--radius);
    font-size: 0.72rem;
    line-height: 1.2;
    text-align: center;
  }

  .tile:hover,
  .tile[aria-current='true'] {
    border-color: var(--accent);
    background: var(--raised);
  }

  .name {
    overflow-wrap: anywhere;
  }

  /* Ink lines are lost on a dark panel. */
  .thumbnail {
    display: block;
    flex: none;
    width: 3.6rem;
    height: 3.6rem;
    padding: 0.2rem;
    border-radius: var(--radius);
    background: var(--art-stone-dark);
  }

  .thumbnail.character {
    height: 6rem;
  }

  img {
    display: block;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
</style>
