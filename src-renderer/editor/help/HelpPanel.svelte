<!-- @component The tutorial, the cookbook and the reference, a page at a time, beside whatever is being edited. -->
<script lang="ts" module>
  import type { ManualPage } from './manual';

  /** Kept while the panel is shut and the world is played, so that a reader never loses their place. */
  let opened: ManualPage | undefined = $state.raw();
  const bookmarks: Record<string, ManualPage | undefined> = {};
</script>

<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { tick } from 'svelte';
  import { countOf } from '../countOf';
  import { useEditor } from '../editorState.svelte';

  const { BOOKS, htmlOf, pageAt, PAGES, pagesAbout } = useEditor().libraries.manual;
  const page = $derived(opened ?? PAGES[0]);
  let query = $state('');
  let article: HTMLElement | undefined = $state();
  const siblings = $derived(PAGES.filter(({ book }) => book === page.book));
  const position = $derived(siblings.indexOf(page));
  const matches = $derived(query.trim() ? pagesAbout(query.trim()) : undefined);

  function turnTo(next: ManualPage | undefined): void {
    if (next) opened = bookmarks[next.book] = next;
    query = '';
    article?.scrollTo(0, 0);
  }

  /** For a control that goes when the page turns. */
  async function follow(next: ManualPage | undefined): Promise<void> {
    turnTo(next);
    await tick();
    article?.focus();
  }

  function followLinks(element: HTMLElement): void {
    element.addEventListener('click', (event) => {
      const link = (event.target as Element).closest('a')?.getAttribute('href');
      if (!link) return;
      event.preventDefault();
      follow(pageAt(link, page));
    });
  }
</script>

<div class="manual">
  <div class="tools books" role="group" aria-label="Books">
    {#each Object.keys(BOOKS) as book (book)}
      <button
        class="button small"
        aria-pressed={!matches && page.book === book}
        onclick={() => turnTo(bookmarks[book] ?? PAGES.find((first) => first.book === book))}
      >
        {book}
      </button>
    {/each}
    <input class="field" type="search" aria-label="Search the help" placeholder="Search" bind:value={query} />
  </div>

  {#if matches}
    <div class="page">
      <p class="caption" role="status">{countOf(matches.length, 'page')}</p>
      <ul class="matches">
        {#each matches as match (match.address)}
          <li>
            <button onclick={() => follow(match)}>
              {match.title}<small>{match.book}</small>
            </button>
          </li>
        {/each}
      </ul>
    </div>
  {:else}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <article class="page" tabindex="0" aria-label={page.title} bind:this={article} {@attach followLinks}>
      <h2>{page.title}</h2>
      <!-- eslint-disable-next-line svelte/no-at-html-tags -- Our own books, bundled by the build. -->
      {@html htmlOf(page)}
    </article>
    <div class="tools">
      <button
        class="button small"
        aria-label="Previous page"
        disabled={position === 0}
        onclick={() => follow(siblings[position - 1])}
      >
        <ChevronLeft />
      </button>
      <select
        class="field"
        aria-label="Page"
        value={page.address}
        onchange={(event) => turnTo(pageAt(event.currentTarget.value, page))}
      >
        {#each siblings as { address, title } (address)}<option value={address}>{title}</option>{/each}
      </select>
      <button
        class="button small primary"
        aria-label="Next page"
        disabled={position === siblings.length - 1}
        onclick={() => follow(siblings[position + 1])}
      >
        Next <ChevronRight />
      </button>
    </div>
  {/if}
</div>

<style>
  .manual {
    display: flex;
    flex-direction: column;
    height: 100%;
    min-height: 0;
    font-size: 0.88rem;
  }

  .tools {
    display: flex;
    gap: 0.3em;
    padding: 0.5em 0.7em;
    font-size: min(0.85rem, 2.8vh);
  }

  .books {
    flex-wrap: wrap;
  }

  .tools .button {
    flex: none;
    padding-inline: 0.55em;
    font-size: 1em;
  }

  .field {
    flex: 1 1 5em;
    width: 0;
  }

  .page {
    flex: 1;
    min-height: 0;
    padding: min(0.9rem, 2vh);
    overflow-y: auto;
    border-block: 1px solid var(--edge);
    background: var(--page);
    outline-offset: -2px;
    overflow-wrap: break-word;
    user-select: text;
  }

  h2 {
    color: var(--accent);
    font-size: 1.15rem;
  }

  .matches button {
    display: flex;
    gap: 0.5rem;
    justify-content: space-between;
    width: 100%;
    padding: 0.4rem 0;
    border-bottom: 1px solid var(--edge);
    text-align: left;
  }

  .matches button:hover {
    color: var(--accent);
  }

  small {
    color: var(--text-soft);
  }

  article :global {
    p,
    li,
    pre,
    table {
      margin: 0.65em 0 0;
    }

    ol,
    ul {
      padding-left: 1.4em;
      list-style: revert;
    }

    ::marker,
    strong,
    a {
      color: var(--accent);
    }

    code {
      padding: 0.05em 0.25em;
      border-radius: 0.25em;
      background: var(--page-shade);
    }

    pre {
      padding: 0.5em;
      border: 1px solid var(--edge);
      border-radius: var(--radius);
      background: var(--page-shade);
      line-height: 1.3;
      white-space: pre-wrap;
    }

    pre code {
      padding: 0;
    }

    table {
      width: 100%;
      border-collapse: collapse;
      table-layout: fixed;
      font-size: 0.92em;
    }

    th,
    td {
      padding: 0.3em 0.4em 0.3em 0;
      border-bottom: 1px solid var(--edge);
      text-align: left;
      vertical-align: top;
    }

    th:first-child {
      width: 36%;
    }
  }
</style>
