<!-- @component A button for each thing in or on another, and then the same for whatever those hold. -->
<script lang="ts">
  import type { ThingView } from '../../src-main/engine/adventure/view/view';
  import type { Mark } from '../../src-main/engine/core/planner';
  import ItemPicture from './ItemPicture.svelte';
  import { marksNoun } from './marks';
  import type { NounSelection } from './nounSelection.svelte';
  import { heldBy, stateOf } from './things';

  interface Props {
    things: readonly ThingView[];
    mark?: Mark;
    selection: NounSelection;
    pictures: Readonly<Record<string, string>>;
  }

  const { things, mark, selection, pictures }: Props = $props();
  const holders = $derived(
    things.flatMap((thing) => [thing, ...heldBy([thing])]).filter(({ contents }) => contents.length > 0),
  );
</script>

{#each holders as { id, name, holder, contents } (id)}
  {const where = $derived(`${holder === 'surface' ? 'On' : 'In'} the ${name}`)}
  <div role="group" aria-label={where}>
    <span class="where" aria-hidden="true">{where}:</span>
    {#each contents as item (item.id)}
      {const state = $derived(stateOf(item))}
      <button
        class={{ marked: marksNoun(mark, item.id), held: selection.inHand?.id === item.id }}
        {...selection.buttonFor(item)}
      >
        <span class="icon"><ItemPicture {item} {pictures} /></span>
        {item.name}{state && ` (${state})`}
      </button>
    {/each}
  </div>
{/each}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem 0.35rem;
    align-items: center;
    padding: 0.15rem 0.2rem;
    font-size: 0.8rem;
    line-height: 1.15;
  }

  .where {
    color: var(--text-soft);
    font-style: italic;
  }

  button {
    display: flex;
    gap: 0.25rem;
    align-items: center;
    min-height: 24px;
    padding: 0.05rem 0.45rem 0.05rem 0.2rem;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    outline-offset: 0;
    background: var(--raised);
    text-align: start;
  }

  button:hover,
  .held {
    border-color: var(--accent);
  }

  .held {
    box-shadow: 0 0 0 2px var(--accent);
  }

  .icon {
    flex: none;
    width: 1.4rem;
    height: 1.4rem;
  }
</style>
