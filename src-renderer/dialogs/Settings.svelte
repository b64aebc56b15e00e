<script lang="ts">
  import Dialog from '../components/Dialog.svelte';
  import { router } from '../state/router.svelte';
  import { settings } from '../state/settings.svelte';
  import RadioGroup from '../components/RadioGroup.svelte';
  import { SAMPLE_EFFECT } from '../sound/effects';
  import { mixer } from '../sound/mixer';
  import VolumeSlider from './VolumeSlider.svelte';

  const TEXT_SIZES = [80, 100, 125, 150, 200];
  const GUIDE_NOTES = {
    off: 'No hints, and no word on whether you can still win.',
    request: 'Hints, and a true answer to “can I still win?”, whenever you ask.',
    always: 'After every turn, the guide says whether you can still win.',
  };

  const VOLUMES = [
    ['musicVolume', 'Music'],
    ['ambienceVolume', 'Ambience'],
    ['effectsVolume', 'Effects'],
  ] as const;

  async function setVolume(name: (typeof VOLUMES)[number][0], volume: number): Promise<void> {
    await settings.change({ [name]: volume });
    if (name === 'effectsVolume') mixer.playEffect(SAMPLE_EFFECT);
  }

  /** The native menu can set a size between these. */
  const sizes = $derived([...new Set([...TEXT_SIZES, settings.current.textSize])].sort((a, b) => a - b));
</script>

<Dialog title="Settings" onclose={() => (router.dialog = undefined)}>
  <RadioGroup
    label="Theme"
    options={[
      ['dark', 'Candlelight'],
      ['light', 'Daylight'],
      ['contrast', 'High contrast'],
    ] as const}
    value={settings.current.theme}
    onchoose={(theme) => settings.change({ theme })}
  />
  <RadioGroup
    label="Text size"
    options={sizes.map((size) => [size, `${size}%`] as const)}
    value={settings.current.textSize}
    onchoose={(textSize) => settings.change({ textSize })}
  />
  <RadioGroup
    label="Sound"
    options={[
      [true, 'On'],
      [false, 'Muted'],
    ]}
    value={settings.current.sound}
    onchoose={(sound) => settings.change({ sound })}
  />
  <div class="volumes" role="group" aria-label="Volume">
    {#each VOLUMES as [name, label] (name)}
      <VolumeSlider
        {label}
        value={settings.current[name]}
        disabled={!settings.current.sound}
        onchange={(volume) => setVolume(name, volume)}
      />
    {/each}
  </div>
  <RadioGroup
    label="Motion"
    options={[
      ['system', 'As my system'],
      ['full', 'Full'],
      ['reduced', 'Reduced'],
    ] as const}
    value={settings.current.motion}
    onchoose={(motion) => settings.change({ motion })}
  />
  <RadioGroup
    label="The guide"
    note={GUIDE_NOTES[settings.current.guide]}
    options={[
      ['off', 'Off'],
      ['request', 'On request'],
      ['always', 'Always'],
    ] as const}
    value={settings.current.guide}
    onchoose={(guide) => settings.change({ guide })}
  />
</Dialog>

<style>
  .volumes {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem 1rem;
    padding-bottom: 0.65rem;
  }
</style>
