<!-- @component Errors and warnings, each with what can be done about it. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Play from '@lucide/svelte/icons/play';
  import Search from '@lucide/svelte/icons/search';
  import Trophy from '@lucide/svelte/icons/trophy';
  import Wrench from '@lucide/svelte/icons/wrench';
  import type { LocatedFinding } from '../../../src-main/app/protocol/editor';
  import { withMended, withSilenced } from './cures';
  import { useEditor } from '../editorState.svelte';
  import { headlineOf, plainHeadlineOf, subjectOf } from './headline';

  const MOST_SHOWN = 50;

  interface Props {
    findings: readonly LocatedFinding[];
    /** They are shown beside the files, and so speak of ids and lines. */
    inFiles?: boolean;
    onshow: (finding: LocatedFinding) => void;
  }

  const { findings, inFiles = false, onshow }: Props = $props();
  const editor = useEditor();
  const id = $props.id();
  let list: HTMLElement;

  function cure(finding: LocatedFinding, rewrite: typeof withMended): void {
    // The button goes with its finding.
    list.focus();
    editor.edit({ kind: 'write', file: 'World.yaml', text: rewrite(editor.snapshot.texts['World.yaml'], finding) });
  }
</script>

<ul aria-label="Findings" tabindex="-1" bind:this={list}>
  {#each findings.slice(0, MOST_SHOWN) as finding, index (index)}
    {const { severity, file, line, commands, mended, code } = $derived(finding)}
    {const about = $derived({ class: 'button small', 'aria-describedby': `${id}-${index}` })}
    <li class={severity}>
      <div>
        <b>
          {severity === 'error' ? 'Error' : 'Warning'}
          <span>{inFiles ? `${file}, line ${line}` : subjectOf(finding, editor)}</span>
        </b>
        <p id="{id}-{index}">{inFiles ? headlineOf(finding) : plainHeadlineOf(finding, editor)}</p>
        {#if commands}<p class="last">It happens on <code>{commands.at(-1)}</code>.</p>{/if}
      </div>
      <div class="actions">
        {#if commands}
          <button {...about} onclick={() => editor.play(undefined, [...commands])}><Play /> Play into it</button>
        {/if}
        {#if mended}<button {...about} onclick={() => cure(finding, withMended)}><Wrench /> Mend it</button>{/if}
        {#if code === 'no-win'}
          <button {...about} onclick={() => (editor.recipesOffered = 'wins')}><Trophy /> Add a way to win</button>
        {:else}
          <button {...about} onclick={() => onshow(finding)}><Search /> Show me</button>
        {/if}
        {#if code && severity === 'warning'}<button {...about} onclick={() => cure(finding, withSilenced)}>
            <Check /> I meant it
          </button>{/if}
      </div>
    </li>
  {/each}
  {#if findings.length > MOST_SHOWN}<li>And {findings.length - MOST_SHOWN} more.</li>{/if}
</ul>

<style>
  ul {
    display: grid;
    gap: 0.5rem;
    outline: none;
  }

  li {
    --mark: var(--accent);
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem 1rem;
    align-items: center;
    padding: 0.5rem 0.7rem;
    border-left: 3px solid var(--mark);
    border-radius: 0 var(--radius) var(--radius) 0;
    background: var(--page);
    font-size: 0.88rem;
    line-height: 1.35;
  }

  li > :first-child {
    flex: 1 1 20rem;
    overflow-wrap: anywhere;
    user-select: text;
  }

  .error {
    --mark: var(--danger);
  }

  b {
    color: var(--mark);
  }

  span,
  .last {
    color: var(--text-soft);
    font-weight: 400;
  }

  span {
    margin-left: 0.4em;
    font-size: 0.85em;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
  }

  .button {
    padding-inline: 0.55em;
    font-size: 0.8rem;
  }
</style>
