<!-- @component A list of entries, and the form of the one that is selected. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { useEditor } from '../editorState.svelte';
  import SelectedForm from '../forms/SelectedForm.svelte';
  import { samePath } from '../paths';
  import EntityIcon from '../picture/EntityIcon.svelte';
  import WhenSeen from '../picture/WhenSeen.svelte';
  import RecipeButton from '../rules/RecipeButton.svelte';
  import { groupsOf, type ListEntry, type ListGroup } from './entries';

  /** A longer list can be searched. */
  const MOST_AT_A_GLANCE = 12;
  const INTRODUCTIONS = {
    things: 'Things are what the player finds, carries, opens and uses: a key, a chest, a lamp.',
    characters: 'Characters are people, animals and monsters. They can talk, follow the player, or walk about.',
    rules: 'A rule says what happens when the player does something. The quickest start is a ready-made puzzle.',
    story: '',
  };

  const { tab }: { tab: keyof typeof INTRODUCTIONS } = $props();
  const editor = useEditor();
  const groups = $derived(groupsOf(editor, tab));
  let query = $state('');

  const matches = ({ label, note = '' }: ListEntry): boolean =>
    `${label} ${note}`.toLowerCase().includes(query.trim().toLowerCase());
  const shown = $derived(groups.flatMap(({ entries }) => entries.filter(matches)));
  const tabStop = $derived(shown.find(({ path }) => samePath(editor.selection, path)) ?? shown[0]);

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const buttons = [...event.currentTarget.closest('nav')!.querySelectorAll<HTMLElement>('li > button')];
    const at = buttons.indexOf(event.currentTarget);
    const to = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: buttons.length - 1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    buttons[to]?.click();
    buttons[to]?.focus();
  }
</script>

{#snippet adder({ add }: ListGroup, style: string)}
  {#if add}<button class="button small {style}" onclick={() => ((query = ''), add.run())}>
      <Plus />
      {add.label}
    </button>{/if}
{/snippet}

<div class="split">
  <nav class="panel" aria-label="List">
    {#if tab !== 'story'}
      <div class="row">
        {@render adder(groups[0], 'primary')}<RecipeButton />
      </div>
    {/if}
    {#if query || groups.flatMap(({ entries }) => entries).length > MOST_AT_A_GLANCE}
      <input class="field" type="search" aria-label="Search the list" placeholder="Search" bind:value={query} />
    {/if}
    <div class="scroll stack tight">
      {#each groups as group, index (index)}
        {#if group.title}<h2 class="caption">{group.title}</h2>{/if}
        <ul>
          {#each group.entries.filter(matches) as entry (entry.path.join())}
            {const isSelected = $derived(samePath(editor.selection, entry.path))}
            <li>
              <button
                aria-current={isSelected}
                tabindex={entry === tabStop ? 0 : -1}
                onclick={() => editor.select(entry.path)}
                {onkeydown}
                {@attach (button) => void (isSelected && button.scrollIntoView({ block: 'nearest' }))}
              >
                {#if tab === 'things' || tab === 'characters'}<WhenSeen><EntityIcon path={entry.path} /></WhenSeen>{/if}
                <span>
                  {entry.label}
                  {#if entry.note}<small>{entry.note}</small>{/if}
                </span>
              </button>
            </li>
          {/each}
        </ul>
        {#if group.title}{@render adder(group, 'add')}{/if}
      {/each}
    </div>
  </nav>
  <SelectedForm>
    {#snippet empty()}<p class="introduction">{INTRODUCTIONS[tab]}</p>{/snippet}
  </SelectedForm>
</div>

<style>
  .split {
    display: grid;
    grid-template: minmax(0, 1fr) / min(21rem, 34%) minmax(0, 1fr);
    gap: 0.6rem;
  }

  nav {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    padding: 0.6rem 0.3rem 0.3rem;
  }

  nav > :not(.scroll) {
    margin-inline: 0.3rem;
  }

  .scroll {
    padding: 0.3rem;
    overflow: auto;
  }

  h2 {
    margin-top: 0.7rem;
  }

  /* A long list is laid out only where it is in sight. */
  li {
    contain-intrinsic-block-size: auto 2.8rem;
    content-visibility: auto;
  }

  li button {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    width: 100%;
    padding: 0.3rem 0.5rem;
    border-radius: var(--radius);
    font-size: 0.95rem;
    line-height: 1.25;
    text-align: start;
    outline-offset: -2px;

    --icon: 2.1rem;
  }

  li button:hover,
  li [aria-current='true'] {
    background: var(--raised);
  }

  li [aria-current='true'] {
    box-shadow: inset 3px 0 var(--accent);
    color: var(--accent);
  }

  span {
    min-width: 0;
    overflow-wrap: anywhere;
  }

  small {
    display: block;
    overflow: hidden;
    color: var(--text-soft);
    font-size: 0.78rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .introduction {
    place-self: center;
    max-width: 26rem;
    color: var(--text-soft);
    font-size: 1.1rem;
    font-style: italic;
    text-align: center;
  }
</style>
