<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Feather from '@lucide/svelte/icons/feather';
  import Hammer from '@lucide/svelte/icons/hammer';
  import LogOut from '@lucide/svelte/icons/log-out';
  import Play from '@lucide/svelte/icons/play';
  import Sliders from '@lucide/svelte/icons/sliders-horizontal';
  import type { Figure } from '../../src-main/engine/adventure/model/artNames';
  import type { WorldEntry } from '../../src-main/app/catalog/menuEntries';
  import Cover from '../art/Cover.svelte';
  import TitleArt from '../art/TitleArt.svelte';
  import { isScreenKey } from '../dom/keys';
  import { catalog } from '../state/catalog.svelte';
  import { quit } from '../state/commands';
  import { launcher } from '../state/launcher.svelte';
  import { router } from '../state/router.svelte';
  import GameCard from './GameCard.svelte';
  import LastGameScore from './LastGameScore.svelte';
  import RescueCover from './RescueCover.svelte';

  const COVER_FIGURES: Readonly<Record<string, Figure>> = { castle: 'princess', tower: 'wizard' };

  const worlds = $derived(catalog.mainMenu?.worlds ?? []);
  const mazes = $derived(catalog.mainMenu?.mazes);
  const latest = $derived(catalog.mainMenu?.latest);
  /** Our adventures, then the mazes, then the player's own worlds. */
  const games = $derived([...worlds.filter(({ own }) => !own), 'rescue' as const, ...worlds.filter(({ own }) => own)]);

  function choose(game: WorldEntry | 'rescue' | undefined): void {
    if (game === 'rescue') router.show('rescue');
    else if (game) void launcher.resume(game);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!catalog.mainMenu || !isScreenKey(event)) return;
    const first = event.key === 'Enter' && event.target === document.body;
    if (!first && !/^[1-9]$/.test(event.key)) return;
    event.preventDefault();
    choose(first ? (latest ?? games[0]) : games[Number(event.key) - 1]);
  }
</script>

<svelte:window {onkeydown} />

<div class="night">
  <div class="backdrop"><TitleArt /></div>
  {#if catalog.mainMenu}<main>
      <div class="masthead">
        <h1>CPeria</h1>
        <p class="motto">Three tales to play by candlelight</p>
        {#if latest?.progress}
          <button class="button primary continue" onclick={() => launcher.resume(latest)}>
            <Play />
            <span>Continue <small>{latest.title} · {latest.progress.place}</small></span>
          </button>
        {/if}
        <LastGameScore />
      </div>

      <ul aria-label="Games">
        {#each games as game, index (game === 'rescue' ? '' : game.key)}
          {#if game === 'rescue'}
            <GameCard
              number={index + 1}
              title="Hostage Rescue"
              blurb="Push, blast and warp through a maze, and bring everyone out before your steps run out."
              note={mazes?.won ? `${mazes.won} of ${mazes.count} mazes won` : undefined}
              onplay={() => choose(game)}
            >
              <RescueCover />
            </GameCard>
          {:else}
            {const { key, title, blurb, pending, problem, progress, cover, own } = $derived(game)}
            <GameCard
              number={index + 1}
              {title}
              blurb={pending ? 'Reading its files…' : blurb}
              {problem}
              note={progress && `${progress.place} · ${progress.score}`}
              endings={{ found: game.endingsFound ?? [], total: game.endings?.length ?? 0 }}
              onplay={() => choose(game)}
              onrestart={progress && (() => launcher.open(key, 'new'))}
            >
              {#if cover}<Cover {...cover} figure={own ? undefined : COVER_FIGURES[key]} />{/if}
            </GameCard>
          {/if}
        {/each}
      </ul>

      <nav class="panel" aria-label="More">
        <button class="button quiet" onclick={() => router.show('workshop')}><Hammer /> Make your own</button>
        <button class="button quiet" onclick={() => (router.dialog = 'instructions')}><BookOpen /> Instructions</button>
        <button class="button quiet" onclick={() => (router.dialog = 'settings')}><Sliders /> Settings</button>
        <button class="button quiet" onclick={() => (router.dialog = 'credits')}><Feather /> Credits</button>
        <button class="button quiet" onclick={() => quit()}><LogOut /> Exit</button>
      </nav>
    </main>{/if}
</div>

<style>
  .night {
    height: 100%;
    background: var(--art-night);
  }

  .backdrop {
    position: fixed;
    inset: 0;
  }

  main {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: min(1.2rem, 2.2vh);
    height: 100%;
    padding: 2.5vh max(4vw, (100vw - 70rem) / 2) 2.2vh;
    overflow: hidden auto;
  }

  .masthead {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    gap: min(0.7rem, 1.4vh);
    align-items: start;
    justify-content: center;
  }

  h1 {
    color: var(--art-glow);
    font-size: min(15vh, 11vw);
    font-weight: 700;
    letter-spacing: -0.015em;
    line-height: 0.95;
    text-shadow:
      0 0.035em 0 var(--art-copper),
      0 0.07em 0 var(--art-ink);
  }

  .motto {
    color: var(--art-parchment);
    font-size: 1.2rem;
    font-style: italic;
    text-shadow: 0 1px 3px var(--art-ink);
  }

  .continue {
    gap: 0.7em;
    padding: 0.4em 1.1em 0.4em 0.9em;
    font-size: 1.1rem;
    text-align: start;
  }

  small {
    display: block;
    font-size: 0.75rem;
    font-weight: 500;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(12.4rem, 100%), 1fr));
    gap: min(1.2rem, 1.6vw);
  }

  nav {
    display: flex;
    flex-wrap: wrap;
    align-self: center;
    justify-content: center;
    padding: 0.15rem 0.6rem;
    font-size: 0.92rem;
  }

  nav .button {
    padding-inline: 0.8em;
    color: var(--text);
  }
</style>
