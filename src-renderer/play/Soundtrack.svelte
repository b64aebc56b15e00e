<!-- @component Chooses the theme and the ambience for what is on screen. Nothing plays before the first input. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Ambience, Theme } from '../../src-main/engine/adventure/model/soundNames';
  import { tonesForBeat } from '../sound/beatSounds';
  import { tonesForReply } from '../sound/effects';
  import { IDLE_AFTER_MS } from '../sound/idleTime';
  import { mixer } from '../sound/mixer';
  import { launcher } from '../state/launcher.svelte';
  import { router, type Screen } from '../state/router.svelte';
  import { settings } from '../state/settings.svelte';

  const SCREEN_THEMES: Partial<Record<Screen, Theme>> = { title: 'storybook', rescue: 'caper', mazes: 'caper' };

  let hasHadInput = $state(false);
  let isIdle = $state(true);
  let idleTimer: ReturnType<typeof setTimeout> | undefined;

  const view = $derived(launcher.game?.snapshot.view);
  const moment = $derived(launcher.game?.moment);
  const volumes = $derived.by(() => {
    const { sound, musicVolume, ambienceVolume, effectsVolume } = settings.current;
    return sound
      ? { music: musicVolume, ambience: ambienceVolume, effects: effectsVolume }
      : { music: 0, ambience: 0, effects: 0 };
  });
  const theme: Theme = $derived.by(() => {
    if (!hasHadInput || volumes.music === 0) return 'none';
    if (!view) return SCREEN_THEMES[router.screen] ?? 'none';
    if (view.kind === 'maze') return 'caper';
    return view.ending && moment ? 'none' : view.music;
  });
  const ambience: Ambience = $derived(
    isIdle || volumes.ambience === 0 || view?.kind !== 'adventure' || (view.ending && !moment)
      ? 'none'
      : view.room.ambience,
  );

  $effect(() => mixer.setVolumes(volumes));
  $effect(() => (theme === 'none' ? undefined : mixer.playTheme(theme)));
  $effect(() => (ambience === 'none' ? undefined : mixer.playAmbience(ambience)));

  $effect(() => moment && mixer.playEffect(tonesForBeat(moment.beat)));
  // The sounds of its turn would give a moment's outcome away, so they wait for its end.
  $effect(() => {
    if (!moment) return;
    const events = untrack(() => launcher.game?.events ?? []);
    return () => mixer.playEffect(tonesForReply({ events }, false));
  });

  function noteInput(): void {
    [hasHadInput, isIdle] = [true, false];
    mixer.resume();
    clearTimeout(idleTimer);
    idleTimer = setTimeout(() => (isIdle = true), IDLE_AFTER_MS);
  }

  /** The first click on the title screen leaves it, so there a moving pointer is enough. */
  function onpointermove({ movementX, movementY }: PointerEvent): void {
    if (!view && router.screen === 'title' && (movementX || movementY)) hasHadInput = true;
  }
</script>

<svelte:window onkeydowncapture={noteInput} onpointerupcapture={noteInput} {onpointermove} />
<svelte:document onvisibilitychange={() => (isIdle ||= document.hidden)} />
