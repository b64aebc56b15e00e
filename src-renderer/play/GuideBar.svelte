<!-- @component What the guide is doing or has to offer, just above the command line. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleQuestionMark from '@lucide/svelte/icons/circle-question-mark';
  import CircleX from '@lucide/svelte/icons/circle-x';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import { settings } from '../state/settings.svelte';
  import { bridge } from '../state/bridge';
  import type { ActiveGame } from '../state/activeGame.svelte';

  const VERDICT_ICONS = { winnable: CircleCheck, lost: CircleX, unknown: CircleQuestionMark };

  const { game }: { game: ActiveGame } = $props();
  const verdict = $derived(
    settings.current.guide === 'always' && !game.snapshot.view.ending ? game.verdict : undefined,
  );
</script>

<div class="guide" role="status" aria-label="The guide" aria-atomic="false">
  {#if game.searching !== undefined}
    <div class="row">
      <span>Thinking…</span>
      <progress value={game.searching} aria-label="The guide's search"></progress>
      <button class="button small" onclick={() => bridge.call('cancelSearch')}>Cancel</button>
    </div>
  {:else if game.hint?.command}
    {const command = $derived(game.hint.command)}
    <div class="row">
      <Lightbulb />
      <p><code>{command}</code></p>
      <button class="button small" data-command={command} onclick={() => game.send(command)}>Do it</button>
    </div>
  {:else if verdict}
    {const Icon = $derived(VERDICT_ICONS[verdict.kind])}
    <div class={['row', verdict.kind]}>
      <Icon />
      <p>{verdict.text}</p>
      {#if verdict.kind === 'lost'}
        <button class="button small" data-command="rewind" onclick={() => game.send('rewind')}>Rewind</button>
      {/if}
    </div>
  {/if}
</div>

<style>
  .row {
    display: flex;
    gap: 0.5em;
    align-items: center;
    margin: 0 min(0.7rem, 1vw) 0.35rem;
    padding: 0.35rem 0.2rem 0;
    border-top: 1px solid var(--edge);
    color: var(--accent);
    font-size: min(0.85rem, 3.6vh);
    line-height: 1.3;
  }

  .row .button {
    font-size: inherit;
  }

  p {
    flex: 1;
    overflow-wrap: anywhere;
  }

  code {
    font-size: 1em;
  }

  .winnable {
    color: var(--good);
  }

  .lost {
    color: var(--danger);
  }

  progress {
    flex: 1;
    width: 0;
    height: 0.5rem;
    overflow: hidden;
    border: 1px solid var(--edge-strong);
    border-radius: 1rem;
    appearance: none;
  }

  progress::-webkit-progress-bar {
    background: var(--page-shade);
  }

  progress::-webkit-progress-value {
    background: var(--accent);
  }
</style>
