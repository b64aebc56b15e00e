<!-- @component The last page of an adventure. -->
<script lang="ts">
  import type { AdventureView } from '../../src-main/engine/adventure/view';
  import EndingArt from '../art/EndingArt.svelte';
  import Flourish from '../parts/Flourish.svelte';
  import type { Play } from '../state/play.svelte';
  import AfterEnding from './AfterEnding.svelte';

  const HEADINGS = { won: 'You have won', lost: 'You have lost', dead: 'You have died' };

  const { play, ending }: { play: Play; ending: NonNullable<AdventureView['ending']> } = $props();
  const paragraphs = $derived(ending.text.split(/\n+/));
</script>

<section class="stage" aria-label="Ending">
  <div class="art"><EndingArt kind="adventure" status={ending.status} /></div>
  <div class="page">
    <h2>{HEADINGS[ending.status]}</h2>
    <Flourish />
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be within the keyboard's reach) -->
    <div class="tale" role="group" aria-label="How it ended" tabindex="0">
      {#each paragraphs as paragraph, index (index)}<p>{paragraph}</p>{/each}
    </div>
    <p class="score">{play.scene.standing.scoreSentence}</p>
    <AfterEnding {play} />
  </div>
</section>

<style>
  .stage {
    display: grid;
    grid-area: stage;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr);
    overflow: hidden;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--page);
    animation: appear var(--gentle);
  }

  .page {
    display: flex;
    flex-direction: column;
    gap: min(0.7rem, 1.2vh);
    justify-content: center;
    padding: min(1.5rem, 2.2vh) min(2.6rem, 2.8vw);
    background: linear-gradient(90deg, var(--page-shade), var(--page) 1.6rem);
  }

  h2 {
    color: var(--accent);
    font-size: min(2.3rem, 5vh);
    text-align: center;
  }

  .tale {
    overflow: auto;
    overflow-wrap: anywhere;
    user-select: text;
  }

  .tale p + p {
    margin-top: 0.5em;
  }

  .score {
    color: var(--accent);
    font-style: italic;
    text-align: center;
  }

  @container window (width < 54rem) or (height < 31rem) {
    .stage {
      display: block;
      overflow: auto;
    }

    .art {
      height: 30vh;
    }

    .page {
      background: none;
    }

    .tale {
      order: 1;
    }
  }
</style>
