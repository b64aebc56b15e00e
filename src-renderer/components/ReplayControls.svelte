<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import StepBack from '@lucide/svelte/icons/step-back';
  import StepForward from '@lucide/svelte/icons/step-forward';
  import { phoneLayout } from '../dom/device';
  import { isDialogOpen, isShortcut } from '../dom/keys';
  import { type ReplayViewer, SPEEDS } from '../state/replayViewer.svelte';

  const { replay, onclose }: { replay: ReplayViewer; onclose(): void } = $props();
  const { position, commands, isPlaying, speed, frame } = $derived(replay);

  const KEYS: Readonly<Record<string, (() => void) | undefined>> = {
    ' ': () => replay.toggle(),
    ArrowLeft: () => replay.seek(position - 1),
    ArrowRight: () => replay.seek(position + 1),
    ArrowUp: () => replay.changeSpeed(1),
    ArrowDown: () => replay.changeSpeed(-1),
    Home: () => replay.seek(0),
    End: () => replay.seek(commands.length),
    Escape: () => onclose(),
  };

  function onkeydowncapture(event: KeyboardEvent): void {
    const { key, target, repeat } = event;
    const isTyping = target instanceof HTMLInputElement && target.type === 'text' && target.value !== '';
    const pressesButton = key === ' ' && target instanceof HTMLButtonElement;
    if (!KEYS[key] || isTyping || pressesButton || isShortcut(event) || isDialogOpen()) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (!repeat || key === 'ArrowLeft' || key === 'ArrowRight') KEYS[key]();
  }
</script>

<svelte:window {onkeydowncapture} />

{#snippet control(label: string, Icon: typeof Play, action: () => void, enabled = true)}
  <button class="button" title={label} aria-label={label} disabled={!enabled} onclick={action}><Icon /></button>
{/snippet}

<section aria-label="Replay">
  <div class="row">
    <h2>{replay.title}</h2>
    <input
      type="range"
      aria-label="Commands played"
      max={commands.length}
      value={position}
      oninput={({ currentTarget }) => replay.seek(currentTarget.valueAsNumber)}
    />
    <span>{position} of {commands.length}</span>
  </div>
  <div class="row">
    {@render control('Step back', StepBack, () => replay.seek(position - 1), position > 0)}
    {@render control(isPlaying ? 'Pause' : 'Play', isPlaying ? Pause : Play, () => replay.toggle())}
    {@render control('Step forward', StepForward, () => replay.seek(position + 1), !replay.isFinished)}
    <button class="button speed" onclick={() => (replay.speed = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length])}>
      <span class="visually-hidden">Speed</span>
      {speed}×
    </button>
    <button class="button primary back" onclick={onclose}>
      {phoneLayout() ? 'Back' : 'Back to your game'} <kbd aria-hidden="true">Esc</kbd>
    </button>
  </div>
  <p class="visually-hidden" role="status">
    {#if !isPlaying && frame?.view.kind === 'maze'}{commands[position - 1] ?? 'Start'}. {frame.view.ending?.text ??
        frame.view.announcement}{/if}
  </p>
</section>

<style>
  section {
    display: grid;
    gap: 0.35em;
    font-size: 0.9em;
  }

  .row {
    display: flex;
    gap: 0.25em;
    align-items: center;
    justify-content: space-between;
    font-variant-numeric: tabular-nums lining-nums;
  }

  .row:has(button) {
    flex-wrap: wrap;
    align-items: stretch;
  }

  .row button {
    flex: 1 0 2.4em;
    padding-inline: 0;
  }

  h2 {
    color: var(--accent);
    font-size: 1.15em;
  }

  .row .back {
    flex: 3 0 12em;
  }

  :global([data-phone]) .row .back {
    flex: 1 0 44px;
  }

  input {
    flex: 1;
    align-self: center;
    width: 0;
    margin: 0;
    accent-color: var(--accent);
  }

  kbd {
    border-color: currentColor;
  }
</style>
