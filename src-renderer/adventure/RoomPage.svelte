<!-- @component The room in words, in the order that LOOK gives, where every exit and noun is a button. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { AdventureView, ThingView } from '../../src-main/engine/adventure/view/view';
  import type { Mark } from '../../src-main/engine/core/planner';
  import Portrait from '../art/Portrait.svelte';
  import Ornament from '../components/Ornament.svelte';
  import Contents from './Contents.svelte';
  import ExitIcon from './ExitIcon.svelte';
  import ItemPicture from './ItemPicture.svelte';
  import { linkThings, type TextSpan } from './linking';
  import { marksExit, marksNoun } from './marks';
  import type { NounSelection } from './nounSelection.svelte';
  import { heldBy } from './things';

  interface Props {
    view: AdventureView;
    mark?: Mark;
    selection: NounSelection;
    pictures: Readonly<Record<string, string>>;
    /** False until the room's picture is drawn. The small pictures here wait for that too. */
    illustrated: boolean;
    /** Shown in place of the room. */
    cover?: Snippet;
  }

  const { view, mark, selection, pictures, illustrated, cover }: Props = $props();
  const roomId = $derived(view.room.id);
  const prose = $derived([view.room.description, ...view.room.notes]);
  const entries = $derived([...view.exits, ...view.items, ...view.characters].map(({ sentence }) => sentence));
  const held = $derived(heldBy(view.fixtures));
  const linked = $derived(linkThings([...prose, entries.join(' ')], [...view.fixtures, ...held]));
  const paragraphs = $derived(linked.slice(0, -1));
  /** What is drawn, or named only inside another button, needs a button of its own. The rest is not in sight. */
  const alsoHere = $derived([
    ...view.fixtures.filter((fixture) => {
      const place = placeOf(fixture);
      const hasEntry = view.items.some(({ name }) => fixture.names.includes(name));
      return (place === prose.length && !hasEntry) || (place < 0 && (fixture.prop ?? fixture.picture) !== undefined);
    }),
    ...held.filter((item) => [-1, prose.length].includes(placeOf(item))),
    ...view.exits
      .flatMap(({ door }) => door ?? [])
      .filter(({ id }, at, all) => all.findIndex((door) => door.id === id) === at),
  ]);

  function placeOf(thing: ThingView): number {
    return linked.findIndex((spans) => spans.some((span) => span.thing === thing));
  }
</script>

{#snippet words({ text, thing, tail }: TextSpan)}
  {#if thing}
    <span class="unbroken">
      <button class={['link', { marked: marksNoun(mark, thing.id) }]} {...selection.buttonFor(thing)}>
        {text}
      </button>{tail}
    </span>
  {:else}{text}{/if}
{/snippet}

<section class="page" aria-label="Room">
  {@render cover?.()}
  {#key roomId}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be within the keyboard's reach) -->
    <div class="text" role="group" aria-labelledby="room-name" tabindex="0" hidden={cover !== undefined}>
      <h2 id="room-name">{view.room.name}</h2>
      <div class="rule"><Ornament /></div>
      {#each paragraphs as spans, index (index)}
        <p class="prose">
          {#each spans as span, place (place)}{@render words(span)}{/each}
        </p>
      {/each}
      <ul>
        {#each view.exits.filter((exit) => exit.sentence) as exit (exit.direction)}
          <li>
            <button
              class={['entry', { marked: marksExit(mark, exit.direction), outside: exit.leadsOutside }]}
              data-command={selection.commandFor(exit)}
              data-door={exit.door?.id}
              onclick={() => selection.choose(selection.commandFor(exit))}
            >
              <span class="sign"><ExitIcon direction={exit.direction} open={exit.open} door={exit.doorState} /></span>
              {exit.sentence}
            </button>
          </li>
        {/each}
        {#each view.items as item (item.id)}
          <li>
            <button class={['entry', { marked: marksNoun(mark, item.id) }]} {...selection.buttonFor(item)}>
              <span class="sign">
                {#if illustrated}<ItemPicture {item} {pictures} />{/if}
              </span>
              {item.sentence || item.name}
            </button>
            {#if item.contents.length > 0}<div class="under">
                <Contents things={[item]} {mark} {selection} {pictures} />
              </div>{/if}
          </li>
        {/each}
        {#each view.characters as character (character.id)}
          <li>
            <button class={['entry', { marked: marksNoun(mark, character.id) }]} {...selection.buttonFor(character)}>
              <span class="sign">
                {#if illustrated}<Portrait
                    figure={character.figure}
                    beaten={character.beaten}
                    picture={character.picture && pictures[character.picture]}
                  />{/if}
              </span>
              {character.sentence || character.name}
            </button>
          </li>
        {/each}
      </ul>
      {#if alsoHere.length > 0}
        <p class="also">
          Also here:
          {#each alsoHere as thing, index (thing.id)}
            {@render words({ text: thing.name, thing, tail: index < alsoHere.length - 1 ? ',' : '.' })}
            <wbr />
          {/each}
        </p>
      {/if}
    </div>
  {/key}
</section>

<style>
  .page {
    grid-area: room;
    min-height: 0;
    padding-block: 0.4rem;
    border: 1px solid var(--edge-strong);
    border-right: 0;
    border-radius: var(--radius) 0 0 var(--radius);
    background: linear-gradient(270deg, var(--page-shade), var(--page) 1.3rem);
  }

  .text {
    height: 100%;
    padding: min(0.5rem, 0.6vh) min(1.4rem, 1.8vw) 0.3rem;
    overflow: hidden auto;
    outline-offset: -2px;
    font-size: clamp(0.92rem, 2vh, 1.08rem);
    line-height: 1.45;
    overflow-wrap: anywhere;
  }

  h2 {
    margin-bottom: 0.15rem;
    color: var(--accent);
    font-size: min(1.5rem, 3.4vh + 0.1rem);
    text-align: center;
  }

  .rule {
    margin-bottom: 0.35rem;
  }

  @container window (height < 52rem) {
    .rule {
      display: none;
    }
  }

  .prose {
    margin-bottom: 0.35rem;
    user-select: text;
  }

  .unbroken {
    white-space: nowrap;
  }

  .link {
    border-radius: 0.15rem;
    text-decoration: underline dotted var(--accent);
    text-decoration-thickness: 0.09em;
    text-underline-offset: 0.22em;
    user-select: text;
  }

  .link:hover,
  .entry:hover {
    color: var(--accent);
  }

  .entry {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    width: calc(100% + 0.6rem);
    min-height: max(24px, 1.65rem);
    margin-inline: -0.3rem;
    padding: 0.05rem 0.3rem;
    border-radius: var(--radius);
    outline-offset: -2px;
    line-height: 1.3;
    text-align: start;
  }

  .entry.marked {
    outline-width: 2px;
    outline-offset: 0;
  }

  .entry.marked,
  .entry:hover {
    background: var(--raised);
  }

  .sign {
    display: grid;
    flex: none;
    grid-template: 100% / 100%;
    width: 1.5rem;
    height: 1.5rem;
    color: var(--accent);
  }

  .outside .sign {
    color: var(--danger);
  }

  .under {
    margin-left: 1.8rem;
  }

  .also {
    margin-top: 0.3rem;
    color: var(--text-soft);
    font-size: 0.88rem;
  }

  @container window (width < 54rem) or (height < 31rem) {
    .page {
      border: 1px solid var(--edge);
      border-radius: var(--radius);
      background: var(--page);
    }

    h2 {
      font-size: 1.15rem;
    }
  }
</style>
