<!-- @component A theme, a background sound or a beat's sound, with a button to hear it. -->
<script lang="ts">
  import Volume from '@lucide/svelte/icons/volume-2';
  import type { Ambience, BeatSound, Theme } from '../../../src-main/engine/adventure/model/soundNames';
  import type { DataPath } from '../../../src-main/engine/authoring/world/worldEdit';
  import { tonesOfSound } from '../../sound/beatSounds';
  import { mixer } from '../../sound/mixer';
  import { useEditor } from '../editorState.svelte';
  import Choice from './Choice.svelte';
  import { named } from '../options';

  const { label, kind, path }: { label: string; kind: 'theme' | 'ambience' | 'beatSound'; path: DataPath } = $props();
  const editor = useEditor();
  const name = $derived(editor.valueAt<string>(path));
  const isSilent = $derived(name === undefined || name === 'none');
  let isPlaying = $state(false);

  function listen(): void {
    if (kind === 'beatSound') mixer.playEffect(tonesOfSound(name as BeatSound));
    else isPlaying = !isPlaying;
  }

  $effect(() => {
    if (!isPlaying || isSilent) return undefined;
    return kind === 'theme'
      ? mixer.playTheme(name as Exclude<Theme, 'none'>)
      : mixer.playAmbience(name as Exclude<Ambience, 'none'>);
  });
</script>

<div class="line">
  <Choice
    {label}
    showsLabel
    value={name}
    options={named(editor.choices[`${kind}s`])}
    none="whatever suits"
    onchoose={(chosen) => editor.set(path, chosen || undefined, 'changing a sound')}
  />
  <button
    class="button"
    aria-label="Listen"
    title="Listen"
    aria-pressed={kind === 'beatSound' ? undefined : isPlaying}
    disabled={isSilent}
    onclick={listen}
  >
    <Volume />
  </button>
</div>

<style>
  button {
    align-self: end;
  }
</style>
