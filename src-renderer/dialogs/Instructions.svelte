<!-- @component How to play, opened at the page for the game in hand. -->
<script lang="ts">
  import ItemIcon from '../art/ItemIcon.svelte';
  import MazeTile from '../maze/MazeTile.svelte';
  import Dialog from '../components/Dialog.svelte';
  import { isTouchScreen } from '../dom/device';
  import { connection } from '../state/connection.svelte';
  import { launcher } from '../state/launcher.svelte';
  import { router } from '../state/router.svelte';

  const WAYS = [
    ['lantern', 'Explore', 'Click a door, a point of the compass, or any room on the map that you have been to.'],
    ['lens', 'Look closely', 'Click a thing, a character or an underlined word to see what you can do with it.'],
    ['key', 'Use things', 'Click something in your bag, choose “Use on…”, then click its target.'],
    ['hourglass', 'Fear nothing', 'Any turn can be undone, even your last. The game keeps your place by itself.'],
  ] as const;

  const ADVENTURE_COMMANDS = [
    [['move north', 'n', 'back'], 'Walk, or retrace your steps.'],
    [['look', 'examine …'], 'See the room again, or one thing closely.'],
    [['pick …', 'drop …', 'i'], 'Fill, empty or list your bag.'],
    [['use … on …', 'attack'], 'Or say it your own way: plain English works.'],
    [['Tab', '↑', '↓'], 'Finish a word, or recall an earlier line.'],
  ] as const;

  const PIECES = [
    ['H', 'Hostage', 'Step on each to free them.'],
    ['E', 'Exit', 'Opens once all are free. Reach it within the limit of steps.'],
    ['B', 'Box', 'Push one at a time, onto plain floor.'],
    ['o', 'Bomb', 'Step on it to take it. You can hold three.'],
    [
      '@',
      'Lit bomb',
      'After three steps it blasts the 3 × 3 squares around it and sets off other bombs. Keep everyone clear.',
    ],
    ['1', 'Warp', 'Puts you on its twin in one step.'],
  ] as const;

  const MAZE_COMMANDS = [
    [['Arrows', 'u d l r'], 'Step. Hold an arrow to keep walking, or click a square.'],
    [['Shift + arrow', 'bu bd bl br'], 'Lay a bomb, for no step. Or choose Bomb and click a square.'],
    [['Space', 'w'], 'Wait for one step.'],
    [['Backspace', 'cz', 'rz'], 'Undo as far as you like. Shift + Backspace redoes.'],
    [['Home'], 'Start again.'],
    [['Esc', 'Enter'], 'Open the menu; go on to the next maze after a win.'],
    [['+', '−'], 'Zoom the board.'],
    [['F4'], 'Survey the board with a cursor, which tells each square.'],
    [['row 3', 'column 6', 'look 3 6', 'look right'], 'Have the board in words. GO TO HOSTAGE walks to the nearest.'],
    [['q'], 'Give up.'],
    [['q!'], 'Quit at once.'],
  ] as const;

  const COMMON_COMMANDS = [
    [['hint'], 'A nudge. Ask again for the goal, and again for the very command.'],
    [['winnable', 'rewind'], 'Ask if you can still win, or go back to when you could.'],
    [['save', 'load', 'exit'], 'Name your saves to keep several.'],
  ] as const;

  const TOUCH_COMMANDS = [
    [['Swipe'], 'Step that way.'],
    [['Tap twice'], 'The first tap shows the way to a square and its cost, and the second walks it.'],
    [['Bomb'], 'Then swipe to lay one beside you, or tap a square twice.'],
  ] as const;

  const { standalone } = connection;
  /** An exported page has no program to leave. */
  const isOffered = (key: string): boolean => !standalone || (key !== 'exit' && key !== 'q!');
  let mazes = $state(
    launcher.game ? launcher.game.snapshot.view.kind === 'maze' : router.screen !== 'title' || standalone === 'mazes',
  );
</script>

<Dialog title="Instructions" wide onclose={() => (router.dialog = undefined)}>
  {#if !standalone}
    <div class="pages">
      <button class="button small" aria-pressed={!mazes} onclick={() => (mazes = false)}>The adventures</button>
      <button class="button small" aria-pressed={mazes} onclick={() => (mazes = true)}>Hostage Rescue</button>
    </div>
  {/if}
  <div class={['spread', { mazes }]}>
    <ul>
      {#if mazes}
        {#each PIECES as [symbol, name, text] (symbol)}
          <li>
            <span class="picture"><MazeTile {symbol} /></span>
            <p><strong>{name}.</strong> {text}</p>
          </li>
        {/each}
      {:else}
        {#each WAYS as [icon, name, text] (icon)}
          <li class="roomy">
            <span class="picture"><ItemIcon {icon} /></span>
            <p><strong>{name}.</strong> {text}</p>
          </li>
        {/each}
      {/if}
    </ul>
    <dl>
      {#each [...(mazes && isTouchScreen() ? TOUCH_COMMANDS : []), ...(mazes ? MAZE_COMMANDS : ADVENTURE_COMMANDS), ...COMMON_COMMANDS].filter( ([keys]) => keys.some(isOffered) ) as [keys, meaning] (meaning)}
        <dt>
          {#each keys.filter(isOffered) as key (key)}<kbd>{key}</kbd>{/each}
        </dt>
        <dd>{meaning}</dd>
      {/each}
    </dl>
  </div>
</Dialog>

<style>
  .pages {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
    justify-content: center;
    margin-bottom: 1rem;
  }

  .spread {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(21rem, 100%), 1fr));
    gap: 1rem 2rem;
    font-size: 0.92rem;
    line-height: 1.35;
  }

  /* The keys come first, and so are in sight at any text size. */
  .mazes ul {
    order: 1;
  }

  @container window (width > 52rem) {
    .mazes {
      grid-template-columns: 3fr 2fr;
    }
  }

  ul {
    display: grid;
    gap: 0.6rem;
    align-content: space-between;
  }

  li {
    --tile-size: 2.7rem;

    display: flex;
    gap: 0.8rem;
    align-items: center;
  }

  .roomy {
    --tile-size: 3.6rem;

    font-size: 1rem;
  }

  .picture {
    display: grid;
    flex: none;
    width: var(--tile-size);
    height: var(--tile-size);
    overflow: hidden;
    border-radius: 0.3rem;
  }

  strong {
    color: var(--accent);
  }

  dl {
    display: grid;
    grid-template-columns: min(11.5rem, 45%) 1fr;
    gap: 0.35rem 0.6rem;
    align-content: space-between;
    align-items: start;
    font-size: 0.85rem;
  }

  dt {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem;
  }
</style>
