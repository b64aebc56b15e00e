<script lang="ts">
  import type { Starter } from '../../src-main/app/protocol/workshop';
  import type { ComponentProps } from 'svelte';
  import Cover from '../art/Cover.svelte';
  import Dialog from '../components/Dialog.svelte';
  import { catalog } from '../state/catalog.svelte';
  import { bridge } from '../state/bridge';
  import { workshop } from './workshop.svelte';

  const STARTERS: readonly { key: Starter; title: string; note: string; cover: ComponentProps<typeof Cover> }[] = [
    {
      key: 'empty',
      title: 'An empty room',
      note: 'The tutorial begins here.',
      cover: { setting: 'chamber', light: 'day', props: [] },
    },
    {
      key: 'starter',
      title: 'The old house',
      note: 'Two rooms and a puzzle.',
      cover: { setting: 'garden', light: 'day', props: ['fountain', 'tree'] },
    },
    {
      key: 'spaceship',
      title: 'The spaceship',
      note: 'A ten-minute game, to play and take apart.',
      cover: { setting: 'cockpit', light: 'electric', props: ['pilot-seat', 'console'] },
    },
  ];

  const { onclose }: { onclose: () => void } = $props();
  const origins = $derived([
    ...STARTERS,
    ...(catalog.mainMenu?.worlds ?? [])
      .filter(({ own, problem }) => !own && !problem)
      .map(({ key, title, cover }) => ({
        key,
        title: `A copy of ${title}`,
        note: 'Its files give its puzzles away.',
        cover,
      })),
  ]);

  let title = $state('My World');
  let origin = $state(0);
  let problem: string | undefined = $state();
  let busy = false;

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    busy = true;
    const result = await bridge.call('newWorld', title, origins[origin].key);
    if (result.ok) {
      await workshop.edit(result.value);
      if (workshop.worldEditor) workshop.worldEditor.isHelpOpen = origins[origin].key === 'empty';
      onclose();
    } else problem = result.problem;
    busy = false;
  }
</script>

<Dialog title="New world" {onclose}>
  <form {onsubmit}>
    <label class="title">
      <span class="caption">Title</span>
      <input
        class="field"
        maxlength="80"
        bind:value={title}
        {@attach (input) => void setTimeout(() => input.select())}
      />
    </label>
    <fieldset>
      <legend class="caption">Start from</legend>
      {#each origins as { key, title, note, cover }, index (key)}
        <label class="origin">
          <input type="radio" name="origin" value={index} bind:group={origin} />
          <span class="cover">
            {#if cover}<Cover {...cover} />{/if}
          </span>
          <span>{title}<small>{note}</small></span>
        </label>
      {/each}
    </fieldset>
    <p class="problem" role="alert">{problem}</p>
    <button class="button primary">Make it</button>
  </form>
</Dialog>

<style>
  form,
  .title {
    display: grid;
    gap: 0.2rem;
  }

  fieldset {
    min-width: 0;
    margin: 0.7rem 0 0;
    padding: 0;
    border: 0;
  }

  .origin {
    display: flex;
    gap: 0.7rem;
    align-items: center;
    margin-top: 0.35rem;
    padding: 0.35rem 0.6rem;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    line-height: 1.3;
    cursor: pointer;
  }

  .origin:has(:checked) {
    border-color: var(--accent);
    background: var(--raised);
  }

  [type='radio'] {
    flex: none;
    width: 1em;
    height: 1em;
    accent-color: var(--accent);
  }

  .cover {
    flex: none;
    width: min(5.5rem, 12vw);
    height: 3.2rem;
    overflow: hidden;
    border-radius: 0.25rem;
  }

  small {
    display: block;
    color: var(--text-soft);
  }

  button {
    justify-self: center;
    margin-top: 0.5rem;
  }
</style>
