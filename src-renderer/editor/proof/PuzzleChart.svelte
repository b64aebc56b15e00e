<!-- @component Which puzzle needs which. A box leads to the rule or the thing behind it. -->
<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { LocatedStep } from '../../../src-main/app/protocol/editor';
  import { moveFocusByArrow } from '../../dom/arrowNavigation';
  import { useEditor } from '../editorState.svelte';
  import { capitalised } from '../options';

  interface Props {
    puzzles: readonly LocatedStep[];
    plan: readonly string[];
    /** The name of the room in which each command of the plan is given. */
    rooms: readonly string[];
  }

  const { puzzles, plan, rooms }: Props = $props();
  const editor = useEditor();
  const { BOX, layOutChart } = editor.libraries.chartLayout;
  const id = $props.id();
  const { width, height, corners, arrows } = $derived(layOutChart(puzzles));

  let pointedAt: number | undefined = $state();
  /** The puzzle that is pointed at, and all that it needs, however indirectly. */
  const traced = $derived(
    puzzles.reduceRight(
      (steps, { step, needs }) => (steps.includes(step) ? [...steps, ...needs] : steps),
      pointedAt === undefined ? [] : [pointedAt],
    ),
  );

  const properNames = $derived(
    [...(editor.data.characters ?? []), ...(editor.data.things ?? [])].filter(({ proper }) => proper),
  );

  /** A command as a caption. It is typed in small letters, names and all. */
  function titleOf(step: number): string {
    if (editor.choices.directions.some((direction) => direction === plan[step])) return `Go ${plan[step]}`;
    const words = properNames.reduce(
      (text, { name }) => text.replace(` ${name.toLowerCase()} `, () => ` ${name} `),
      `${plan[step]} `,
    );
    return capitalised(words.trim());
  }

  /** A wide chart opens on its top row, wherever along its width that is. */
  function showTop(list: HTMLElement): void {
    const top = [...list.querySelectorAll('li')].reduce((one, other) =>
      other.offsetTop < one.offsetTop ? other : one,
    );
    const scroller = list.parentElement?.parentElement;
    scroller?.scrollTo({ left: top.offsetLeft + (top.offsetWidth - scroller.clientWidth) / 2 });
  }
</script>

<div class="chart" style:width="{width}rem" style:height="{height}rem">
  <svg viewBox="0 0 {width} {height}" aria-hidden="true">
    <marker {id} viewBox="0 0 4 4" refY="2" markerWidth="4" markerHeight="4" orient="90">
      <path d="M0 0L4 2L0 4z" fill="context-stroke" />
    </marker>
    {#each arrows as { from, to, path } (`${from} ${to}`)}
      <path class={['arrow', { traced: traced.includes(to) }]} d={path} marker-end="url(#{id})" />
    {/each}
  </svg>
  <!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
  <ol aria-label="Puzzles" {@attach showTop} onkeydown={(event) => moveFocusByArrow(event, event.currentTarget)}>
    {#each puzzles as { step, needs, path, line } (step)}
      {const isWin = $derived(step === plan.length - 1)}
      <li
        style:left="{corners.get(step)?.x}rem"
        style:top="{corners.get(step)?.y}rem"
        style:width="{BOX.width}rem"
        style:height="{BOX.height}rem"
      >
        <button
          class={{ traced: traced.includes(step), win: isWin }}
          title={titleOf(step)}
          onclick={() => (path ? editor.select(path) : editor.showLine('World.yaml', line))}
          onpointerenter={() => (pointedAt = step)}
          onpointerleave={() => (pointedAt = undefined)}
          onfocus={() => (pointedAt = step)}
          onblur={() => (pointedAt = undefined)}
        >
          <span class="command">
            {#if isWin}<Trophy />{/if}
            {titleOf(step)}
          </span>
          <small>{rooms[step]}</small>
          <span class="visually-hidden">
            {isWin ? 'Wins.' : ''} Needs {needs.length > 0
              ? needs.map((need) => plan[need]).join(', and ')
              : 'nothing'}.
          </span>
        </button>
      </li>
    {/each}
  </ol>
</div>

<style>
  .chart {
    position: relative;
    margin-inline: auto;
  }

  svg {
    display: block;
  }

  .arrow {
    fill: none;
    stroke: var(--map-ink);
    stroke-width: 0.1;
  }

  .arrow.traced {
    stroke: var(--map-red);
  }

  li {
    position: absolute;
  }

  button {
    display: grid;
    place-content: center;
    width: 100%;
    height: 100%;
    padding: 0 0.35rem;
    border: 0.1rem solid currentColor;
    border-radius: var(--radius);
    outline-color: var(--map-red);
    background: var(--map-room);
    box-shadow: 0 0.12rem 0.25rem var(--map-stain);
    color: var(--map-ink);
    line-height: 1.15;
  }

  .traced {
    color: var(--map-red);
  }

  .win {
    border: 0.25rem double;
  }

  .command {
    max-height: 2.3em;
    overflow: hidden;
    font-size: 0.85rem;
    font-weight: 600;
  }

  .command > :global(svg) {
    vertical-align: -0.2em;
  }

  small {
    overflow: hidden;
    font-size: 0.7rem;
    font-style: italic;
    line-height: 1.4;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
