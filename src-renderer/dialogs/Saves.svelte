<!-- @component The open game's saves. Saving and loading are sent as commands, like any other click. -->
<script lang="ts">
  import Bookmark from '@lucide/svelte/icons/bookmark';
  import Download from '@lucide/svelte/icons/download';
  import Upload from '@lucide/svelte/icons/upload';
  import Undo from '@lucide/svelte/icons/undo-2';
  import Trash from '@lucide/svelte/icons/trash';
  import { tick } from 'svelte';
  import type { SlotSummary } from '../../src-main/engine/session/saveStore';
  import Dialog from '../components/Dialog.svelte';
  import { launcher } from '../state/launcher.svelte';
  import { confirmation } from '../state/problems.svelte';
  import { router } from '../state/router.svelte';
  import { bridge } from '../state/bridge';

  const WHEN = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

  let slots: readonly SlotSummary[] | undefined = $state.raw();
  let name = $state('');
  let problem = $state('');
  /** Deleting cannot be undone, so it alone asks twice. */
  let toDelete: SlotSummary | undefined = $state.raw();
  let field: HTMLElement | undefined = $state();

  const playing = $derived(launcher.game?.snapshot.standing.status === 'playing');
  const labelOf = (slot: SlotSummary): string => slot.name ?? 'Save.dat';
  const close = (): void => void (router.dialog = undefined);

  async function list(): Promise<void> {
    slots = await bridge.call('slots');
  }

  async function send(verb: 'save' | 'load', slot = ''): Promise<void> {
    // In quotes, no word of a name is taken for a further command.
    const reply = await launcher.game?.send(`${verb} ${/^(?!game$)\w*$/i.test(slot) ? slot : `"${slot}"`}`.trim());
    if (reply?.outcome === 'done') close();
    else problem = reply?.passages.map(({ text }) => text).join('\n') ?? '';
  }

  async function remove(slot: SlotSummary): Promise<void> {
    const result = await bridge.call('deleteSlot', slot.name);
    problem = result.ok ? '' : result.problem;
    await list();
    await tick();
    field?.focus();
  }

  async function saveToFile(): Promise<void> {
    const result = await bridge.call('exportSave');
    problem = result.ok ? '' : result.problem;
    if (!result.ok || !result.value) return;
    confirmation.show(`This game is saved as ${result.value}.`);
    close();
  }

  async function loadFile(): Promise<void> {
    const result = await bridge.call('importSave');
    if (!result.ok) problem = result.problem;
    else if (result.value) await send('load', result.value);
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void send('save', name.trim());
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key.toLowerCase() !== 's' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    if (playing) void send('save', name.trim());
  }

  void list();
</script>

<svelte:window onkeydowncapture={onkeydown} />

<Dialog title="Saved games" wide onclose={close}>
  {#if playing}
    <form {onsubmit}>
      <label for="slot-name">Save this game as</label>
      <input
        id="slot-name"
        class="field"
        bind:this={field}
        bind:value={name}
        placeholder="Save.dat"
        spellcheck="false"
      />
      <button class="button primary">Save</button>
    </form>
  {/if}
  <p class="problem" role="alert">{problem}</p>
  {#if slots?.length === 0}
    <p class="none">
      No bookmarks in this tale yet. The game keeps your place by itself, so save only to come back here.
    </p>
  {/if}
  <ul>
    {#each slots ?? [] as slot (slot.name ?? '')}
      {const label = $derived(labelOf(slot))}
      <li>
        <Bookmark />
        <div class="about">
          <h3>{label}</h3>
          {#if 'problem' in slot}
            <p class="problem">{slot.problem}</p>
          {:else}
            <p>{slot.place} · {slot.score} · turn {slot.turn}</p>
            <time datetime={new Date(slot.savedAt).toISOString()}>{WHEN.format(slot.savedAt)}</time>
          {/if}
        </div>
        <div class="actions">
          {#if toDelete === slot}
            <button class="button small danger" onclick={() => remove(slot)}>Delete for good</button>
          {:else}
            <button class="button small" aria-label="Load {label}" onclick={() => send('load', slot.name)}>Load</button>
            {#if playing}
              <button class="button small" aria-label="Save over {label}" onclick={() => send('save', slot.name)}>
                Save over
              </button>
            {/if}
          {/if}
          <button
            class="button small quiet"
            aria-label={toDelete === slot ? `Keep ${label}` : `Delete ${label}`}
            onclick={() => (toDelete = toDelete === slot ? undefined : slot)}
          >
            {#if toDelete === slot}Keep{:else}<Trash />{/if}
          </button>
        </div>
        {#if slot.previous}
          <p class="previous">
            <span>It replaced: {slot.previous.place} · {slot.previous.score} · turn {slot.previous.turn}</span>
            <button
              class="button small quiet"
              aria-label="Load the save that {label} replaced"
              onclick={() => send('load', `previous ${slot.name ?? ''}`.trim())}
            >
              <Undo /> Load that
            </button>
          </p>
        {/if}
      </li>
    {/each}
  </ul>
  <p class="files">
    <span>To carry a game to another computer or browser:</span>
    {#if playing}<button class="button small" onclick={saveToFile}><Download /> Save to a file</button>{/if}
    <button class="button small" onclick={loadFile}><Upload /> Load a file</button>
  </p>
</Dialog>

<style>
  form,
  li,
  .actions,
  .files {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem 0.7rem;
    align-items: center;
  }

  form {
    margin-bottom: 0.7rem;
  }

  input {
    flex: 1 0 8rem;
    width: 0;
  }

  .none {
    padding: 1.5rem 1rem;
    color: var(--text-soft);
    font-style: italic;
    text-align: center;
  }

  li {
    margin-top: 0.45rem;
    padding: 0.5rem 0.6rem 0.5rem 0.9rem;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--surface);
  }

  li > :global(svg) {
    color: var(--accent);
    fill: currentColor;
    font-size: 1.3rem;
  }

  .about {
    flex: 1 0 13rem;
    font-size: 0.88rem;
    line-height: 1.35;
    overflow-wrap: anywhere;
  }

  h3 {
    color: var(--accent);
    font-size: 1.05rem;
  }

  time {
    color: var(--text-soft);
    font-style: italic;
  }

  .actions {
    gap: 0.35rem;
    margin-left: auto;
  }

  .previous {
    display: flex;
    flex-basis: 100%;
    gap: 0.7rem;
    align-items: center;
    justify-content: space-between;
    padding: 0.3rem 0 0 2rem;
    border-top: 1px dashed var(--edge);
    color: var(--text-soft);
    font-size: 0.85rem;
  }

  .files {
    margin-top: 0.9rem;
    color: var(--text-soft);
    font-size: 0.85rem;
  }

  .files span {
    flex: 1 1 14rem;
  }

  .danger {
    border-color: var(--danger);
    color: var(--danger);
  }
</style>
