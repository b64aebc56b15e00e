<script lang="ts">
  import Dialog from '../parts/Dialog.svelte';
  import { app } from '../state/app.svelte';
  import Options from './Options.svelte';

  const TEXT_SIZES = [80, 100, 125, 150, 200];
  const GUIDE_NOTES = {
    off: 'No hints, and no word on whether you can still win.',
    request: 'Hints, and a true answer to “can I still win?”, whenever you ask.',
    always: 'After every turn, the guide says whether you can still win.',
  };

  const settings = $derived(app.settings);
  /** The native menu can set a size between these. */
  const sizes = $derived([...new Set([...TEXT_SIZES, settings.textSize])].sort((a, b) => a - b));
</script>

<Dialog title="Settings" onclose={() => (app.dialog = undefined)}>
  <Options
    label="Theme"
    options={[
      ['dark', 'Candlelight'],
      ['light', 'Daylight'],
      ['contrast', 'High contrast'],
    ] as const}
    value={settings.theme}
    onchoose={(theme) => app.changeSettings({ theme })}
  />
  <Options
    label="Text size"
    options={sizes.map((size) => [size, `${size}%`] as const)}
    value={settings.textSize}
    onchoose={(textSize) => app.changeSettings({ textSize })}
  />
  <Options
    label="Sound"
    options={[
      [true, 'On'],
      [false, 'Muted'],
    ]}
    value={settings.sound}
    onchoose={(sound) => app.changeSettings({ sound })}
  />
  <Options
    label="Motion"
    options={[
      ['system', 'As my system'],
      ['full', 'Full'],
      ['reduced', 'Reduced'],
    ] as const}
    value={settings.motion}
    onchoose={(motion) => app.changeSettings({ motion })}
  />
  <Options
    label="The guide"
    note={GUIDE_NOTES[settings.guide]}
    options={[
      ['off', 'Off'],
      ['request', 'On request'],
      ['always', 'Always'],
    ] as const}
    value={settings.guide}
    onchoose={(guide) => app.changeSettings({ guide })}
  />
</Dialog>
