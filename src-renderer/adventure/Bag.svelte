<script lang="ts">
  import type { AdventureView } from '../../src-main/engine/adventure/view/view';
  import type { Mark } from '../../src-main/engine/core/planner';
  import Contents from './Contents.svelte';
  import ItemPicture from './ItemPicture.svelte';
  import { marksNoun } from './marks';
  import type { NounSelection } from './nounSelection.svelte';
  import { stateOf } from './things';

  const POCKETS_IN_A_ROW = 5;

  interface Props {
    view: AdventureView;
    mark?: Mark;
    selection: NounSelection;
    pictures: Readonly<Record<string, string>>;
  }

  const { view, mark, selection, pictures }: Props = $props();
  /** Empty pockets fill out the last row, and never promise more room than there is. */
  const pockets = $derived(
    Math.min(view.bagLimit, Math.max(1, Math.ceil(view.bag.length / POCKETS_IN_A_ROW)) * POCKETS_IN_A_ROW),
  );
</script>

<section class="panel" aria-label="Bag">
  <h2 class="caption">Bag <span>{view.bag.length} of {view.bagLimit}</span></h2>
  <div class="pockets">
    <ul style:--columns={Math.max(4, Math.min(view.bagLimit, POCKETS_IN_A_ROW))}>
      {#each view.bag as item (item.id)}
        {const state = $derived(stateOf(item))}
        <li>
          <button
            class={{ marked: marksNoun(mark, item.id), held: selection.inHand?.id === item.id }}
            title={item.name}
            {...selection.buttonFor(item)}
          >
            <span class="icon"><ItemPicture {item} {pictures} /></span>
            <span class="name">{item.name}</span>
            {#if state}<span class={['state', { active: item.worn || item.on || item.shining }]}>{state}</span>{/if}
          </button>
        </li>
      {/each}
      {#each { length: Math.max(0, pockets - view.bag.length) }, index (index)}
        <li class="empty" aria-hidden="true"></li>
      {/each}
    </ul>
    <Contents things={view.bag} {mark} {selection} {pictures} />
  </div>
</section>

<style>
  section {
    flex: none;
    padding: 0.4rem 0.3rem 0.3rem;
  }

  h2 {
    display: flex;
    justify-content: space-between;
    padding: 0 0.4rem 0.15rem;
  }

  .pockets {
    max-height: max(9.5rem, 26vh);
    overflow: auto;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 0.25rem;
    padding: 0.2rem;
  }

  li {
    height: 4.2rem;
  }

  .empty {
    border: 1px dashed var(--edge);
    border-radius: var(--radius);
    background: var(--page-shade);
  }

  button {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    width: 100%;
    height: 100%;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    outline-offset: 0;
    background: var(--raised);
    animation: pop var(--gentle);
  }

  button:hover,
  .held {
    border-color: var(--accent);
  }

  .held {
    border-width: 3px;
  }

  .icon {
    flex: none;
    width: 2.1rem;
    height: 2.1rem;
  }

  .state {
    position: absolute;
    top: -0.2rem;
    right: -0.15rem;
    padding: 0 0.3em;
    border: 1px solid var(--edge-strong);
    border-radius: 0.5em;
    background: var(--surface);
    font-size: 0.62rem;
    line-height: 1.3;
  }

  .active {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }

  .name {
    max-width: 100%;
    max-height: 2.3em;
    overflow: hidden;
    font-size: 0.68rem;
    letter-spacing: -0.02em;
    line-height: 1.15;
    text-overflow: ellipsis;
  }

  @container window (width < 54rem) or (height < 31rem) {
    ul {
      grid-template-columns: repeat(auto-fill, minmax(3.8rem, 1fr));
    }

    .pockets {
      max-height: none;
    }
  }
</style>
