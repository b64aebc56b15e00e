<!-- @component The last page of an adventure. -->
<script lang="ts">
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import type { AdventureView } from '../../src-main/engine/adventure/view/view';
  import EndingArt from '../art/EndingArt.svelte';
  import Ornament from '../components/Ornament.svelte';
  import { shrinkToFit } from '../dom/shrinkToFit';
  import type { ActiveGame } from '../state/activeGame.svelte';
  import EndingActions from './EndingActions.svelte';

  const HEADINGS = { won: 'You have won', lost: 'You have lost', dead: 'You have died' };

  interface Props {
    game: ActiveGame;
    ending: NonNullable<AdventureView['ending']>;
    characters: AdventureView['characters'];
  }
  const { game, ending, characters }: Props = $props();
  const companion = $derived(characters.find((character) => character.following)?.figure);
  /** What has just been watched as beats is not told again. */
  const paragraphs = $derived(ending.text.split(/\n+/).filter((paragraph) => !game.watched.includes(paragraph)));
  let showsAmusing = $state(false);
</script>

<div class="spread">
  <div class="art"><EndingArt scene={ending.art} {companion} /></div>
  <section class="page" aria-label="Ending">
    <hgroup>
      <h2>{ending.title ?? HEADINGS[ending.status]}</h2>
      {#if ending.title}<p class="score">{HEADINGS[ending.status]}</p>{/if}
    </hgroup>
    <Ornament />
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be within the keyboard's reach) -->
    <div class="tale" role="group" aria-label="How it ended" tabindex="0">
      {#if showsAmusing}
        <p>Have you tried…</p>
        <ul>
          {#each ending.amusing as idea, index (index)}<li>{idea}</li>{/each}
        </ul>
      {:else}
        <div {@attach shrinkToFit(0.8)}>
          {#each paragraphs as paragraph, index (index)}<p>{paragraph}</p>{/each}
        </div>
      {/if}
    </div>
    <p class="score">{game.snapshot.standing.scoreSentence}</p>
    <EndingActions {game}>
      {#if ending.amusing.length > 0}
        <button class="button" aria-pressed={showsAmusing} onclick={() => (showsAmusing = !showsAmusing)}>
          <Sparkles />Amusing
        </button>
      {/if}
    </EndingActions>
  </section>
</div>

<style>
  .spread {
    display: contents;
  }

  .art,
  .page {
    overflow: hidden;
    border: 1px solid var(--edge-strong);
    border-radius: var(--radius);
    animation: appear var(--gentle);
  }

  .art {
    grid-area: art;
  }

  .page {
    display: flex;
    flex-direction: column;
    grid-area: game;
    gap: min(0.9rem, 1.3vh);
    justify-content: center;
    padding: min(1.5rem, 2.6vh) min(3rem, 2.8vw);
    outline: 1px solid var(--edge);
    outline-offset: -6px;
    background: var(--page);
  }

  h2 {
    color: var(--accent);
    font-size: min(2.5rem, 5vh);
    text-align: center;
  }

  .tale {
    padding-inline: 0.4em;
    overflow: auto;
    font-size: clamp(0.95rem, 2.2vh, 1.12rem);
    line-height: 1.45;
    overflow-wrap: anywhere;
    user-select: text;
  }

  /* A long ending fades at the foot, to show that there is more of it. */
  .tale::after {
    content: '';
    position: sticky;
    bottom: -1px;
    display: block;
    height: 1em;
    background: linear-gradient(transparent, var(--page));
  }

  .tale p:only-child {
    width: fit-content;
    margin-inline: auto;
  }

  .tale ul {
    padding-left: 1.2em;
    list-style: disc;
  }

  .tale li,
  .tale p + p {
    margin-top: 0.5em;
  }

  .score {
    color: var(--accent);
    font-style: italic;
    line-height: 1.3;
    text-align: center;
  }

  @container window (width < 54rem) or (height < 31rem) {
    .spread {
      display: block;
      grid-area: game;
      overflow: auto;
    }

    .art {
      height: 34vh;
      margin-bottom: var(--gap);
    }

    .tale {
      order: 1;
    }
  }
</style>
