import { expect, test } from 'vitest';
import { IDLE_AFTER_MS } from '../../src-renderer/sound/idleTime';
import { worldFolder } from '../support/worldFolder';
import { room } from '../support/worlds';
import { launch } from './launch';
import { eventually } from './player';

/** Notes the audio devices that are opened and the recordings that are played, and lets the test call time on idleness. */
function listen(idleAfter) {
  const [devices, playing] = [[], new Set()];
  globalThis.AudioContext = class extends globalThis.AudioContext {
    constructor(options) {
      super(options);
      devices.push(this);
    }
  };
  globalThis.AudioBufferSourceNode = class extends globalThis.AudioBufferSourceNode {
    constructor(context, options) {
      super(context, options);
      if (!options.loopEnd) return;
      playing.add(this);
      this.addEventListener('ended', () => playing.delete(this));
    }
  };
  const { setTimeout } = globalThis;
  globalThis.setTimeout = (action, delay) => {
    if (delay === idleAfter) globalThis.becomeIdle = action;
    return setTimeout(action, delay);
  };
  globalThis.heard = () => [
    ...devices.map(({ state }) => state).sort(),
    ...[...playing].map(({ loop }) => (loop ? 'ambience' : 'theme')).sort(),
  ];
}

test('sound begins with input, each volume silences its own, and the audio device sleeps in an idle window', async () => {
  const { page, player } = await launch({ play: worldFolder({ rooms: [room('hall')] }) });
  await page.evaluate(listen, IDLE_AFTER_MS);
  const heard = () => page.evaluate(() => globalThis.heard());
  await player.changeSettings({ sound: false });
  await player.type('look');
  await player.settled();
  expect(await heard()).toEqual([]);

  await player.changeSettings({ sound: true });
  await eventually(heard).toEqual(['running', 'running', 'ambience', 'theme']);

  await player.button('Menu').click();
  await player.button('Settings').click();
  await page.getByRole('slider', { name: 'Music' }).press('Home');
  await eventually(heard).toEqual(['running', 'suspended', 'ambience']);

  await page.evaluate(() => globalThis.becomeIdle());
  await eventually(heard).toEqual(['suspended', 'suspended']);
});
