<!-- @component A compass rose whose points light up where there are exits, and the commands that need no noun. -->
<script lang="ts">
  import type { AdventureView, ExitView } from '../../src-main/engine/adventure/view/view';
  import type { Mark } from '../../src-main/engine/core/planner';
  import { BEARINGS, degreesOf, type Bearing } from '../art/bearings';
  import ExitIcon from './ExitIcon.svelte';
  import { marksExit } from './marks';
  import NumberPad from './NumberPad.svelte';

  const { view, mark, send }: { view: AdventureView; mark?: Mark; send: (line: string) => void } = $props();
  const ways = $derived(view.exits.filter((exit) => !BEARINGS[exit.direction]));
  const blindWays = $derived(view.blindMoves.filter(({ direction }) => !BEARINGS[direction]));

  function placeOf({ x, y }: Bearing): string {
    const reach = 38 / Math.hypot(x, y);
    return `left: ${50 + x * reach}%; top: ${50 + y * reach}%`;
  }

  type BlindMove = AdventureView['blindMoves'][number];
  const marks = ({ direction }: BlindMove): string => (marksExit(mark, direction) ? 'marked' : '');

  /** A button's name has to include what is written on it, for whoever works the window by voice. */
  function spoken(direction: ExitView['direction']): string {
    const letters = BEARINGS[direction]?.letters ?? '';
    return letters.length > 1 ? `${direction}, ${letters}` : direction;
  }

  function blindButton({ direction, command }: BlindMove): Record<string, unknown> {
    const name = `Feel your way ${spoken(direction)}`;
    return { title: name, 'aria-label': name, 'data-command': command, onclick: () => send(command) };
  }

  function nameOf({ direction, label, open, doorState, leadsOutside }: ExitView): string {
    const state = open ? '' : ` (${doorState && doorState !== 'open' ? doorState : 'shut'})`;
    return `Go ${spoken(direction)}${label ? `: ${label}` : ''}${state}${leadsOutside ? ' (ends the game)' : ''}`;
  }
</script>

<section aria-label="Compass">
  <div class="rose">
    <svg viewBox="-50 -50 100 100" aria-hidden="true">
      <circle class="dial" r="38" />
      <circle class="ticks" r="33" pathLength="64" />
      {#each Object.entries(BEARINGS) as [direction, bearing] (direction)}
        {const length = $derived(bearing.x && bearing.y ? 17 : 25)}
        <g
          class={{ lit: view.exits.some((exit) => exit.direction === direction && exit.open) }}
          transform="rotate({degreesOf(bearing)})"
        >
          <path class="point" d="M0 0L-4-7L0 {-length}L4-7z" />
          <path class="shade" d="M0 0V{-length}L4-7z" />
        </g>
      {/each}
    </svg>
    {#each view.exits as exit (exit.direction)}
      {const bearing = $derived(BEARINGS[exit.direction])}
      {#if bearing}
        <button
          class={{ marked: marksExit(mark, exit.direction), shut: !exit.open, outside: exit.leadsOutside }}
          style={placeOf(bearing)}
          title={nameOf(exit)}
          aria-label={nameOf(exit)}
          data-command={exit.command}
          onclick={() => send(exit.command)}
        >
          {#if exit.open}{bearing.letters}{:else}<ExitIcon
              direction={exit.direction}
              open={false}
              door={exit.doorState}
            />{/if}
        </button>
      {/if}
    {/each}
    {#each view.blindMoves as move (move.direction)}
      {const bearing = $derived(BEARINGS[move.direction])}
      {#if bearing}<button class={['blind', marks(move)]} style={placeOf(bearing)} {...blindButton(move)}>
          {bearing.letters}
        </button>{/if}
    {/each}
  </div>
  <div class="others">
    {#if ways.length + blindWays.length > 0}<div class="column">
        {#each ways as exit (exit.direction)}
          <button
            class={[
              'button small way',
              exit.direction,
              { marked: marksExit(mark, exit.direction), primary: exit.open && !exit.leadsOutside },
            ]}
            title={nameOf(exit)}
            aria-label={nameOf(exit)}
            data-command={exit.command}
            onclick={() => send(exit.command)}
          >
            <ExitIcon direction={exit.direction} open={exit.open} door={exit.doorState} />{exit.direction}
          </button>
        {/each}
        {#each blindWays as move (move.direction)}
          <button class={['button small way blind', move.direction, marks(move)]} {...blindButton(move)}>
            {move.direction}
          </button>
        {/each}
      </div>{/if}
    <div class="column">
      {#each view.choices as { label, command } (command)}
        <button class="button small" data-command={command} onclick={() => send(command)}>{label}</button>
      {/each}
      {#if view.numberChoice}<NumberPad choice={view.numberChoice} {send} />{/if}
    </div>
  </div>
</section>

<style>
  section {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 0.5rem 0.8rem;
    align-items: center;
    justify-content: center;
    padding-inline: 0.3rem;
  }

  .rose {
    position: relative;
    width: clamp(6.8rem, 16vh, 8.4rem);
    aspect-ratio: 1;
  }

  svg {
    display: block;
  }

  .dial {
    fill: var(--surface);
    stroke: var(--edge-strong);
  }

  .ticks {
    fill: none;
    stroke: var(--edge);
    stroke-dasharray: 0.25 1.75;
    stroke-width: 4;
  }

  .point {
    fill: var(--edge);
  }

  .lit .point {
    fill: var(--accent);
  }

  .shade {
    fill: #0004;
  }

  .rose button {
    position: absolute;
    display: grid;
    place-items: center;
    width: 1.85rem;
    height: 1.85rem;
    border: 2px solid var(--accent);
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.75rem;
    font-weight: 750;
    line-height: 1;
    translate: -50% -50%;
  }

  .rose button:hover {
    border-color: var(--text);
  }

  .rose .shut {
    border-color: var(--edge-strong);
    background: var(--surface);
    color: var(--text-soft);
  }

  .rose .blind {
    width: 1.65rem;
    height: 1.65rem;
    border-width: 1px;
    font-size: 0.66rem;
  }

  section :is(.rose, .others) .blind {
    border-style: dashed;
    border-color: var(--edge-strong);
    background: var(--surface);
    color: var(--text-soft);
  }

  .rose .outside {
    border: 3px double var(--danger);
    background: var(--surface);
    color: var(--danger);
  }

  .others {
    display: flex;
    flex: 1 0 8rem;
    gap: 0.3rem;
  }

  /* Up is always at the top and Down at the bottom, so that a second click never reverses the first. */
  .column {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: inherit;
    justify-content: center;
  }

  .others .button {
    gap: 0.15em;
    padding-inline: 0.3em;
  }

  .up {
    order: -1;
    margin-bottom: auto;
  }

  .down {
    order: 1;
    margin-top: auto;
  }

  .way {
    text-transform: capitalize;
  }
</style>
