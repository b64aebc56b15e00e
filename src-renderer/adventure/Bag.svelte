<script lang="ts">
  import type { AdventureView } from '../../src-main/engine/adventure/view/view';
  import type { Mark } from '../../src-main/engine/core/planner';
  import ItemPicture from './ItemPicture.svelte';
  import { marksNoun } from './marks';
  import type { NounSelection } from './nounSelection.svelte';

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
  <ul style:--columns={Math.max(4, Math.min(view.bagLimit, POCKETS_IN_A_ROW))}>
    {#each view.bag as item (item.id)}
      <li>
        <button
          class={{ marked: marksNoun(mark, item.id), held: selection.held?.id === item.id }}
          title={item.name}
          {...selection.buttonFor(item)}
        >
          <span class="icon"><ItemPicture {item} {pictures} /></span>
          <span class="name">{item.name}</span>
        </button>
      </li>
    {/each}
    {#each { length: Math.max(0, pockets - view.bag.length) }, index (index)}
      <li class="empty" aria-hidden="true"></li>
    {/each}
  </ul>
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

  ul {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 0.25rem;
    max-height: 9.5rem;
    padding: 0.2rem;
    overflow: auto;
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
      max-height: none;
    }
  }
</style>
