import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { put, startOn } from '../support/disk';
import { scratchFolder } from '../support/scratch';

describe('settings', () => {
  it('survive a damaged file through its backup', () => {
    const { path, data } = startOn();
    data.preferences.change({ theme: 'light' });
    data.preferences.change({ sound: false });
    put(join(path, 'settings.json'), '{"the');
    const later = startOn(path);
    expect(later.data.preferences.settings.theme).toBe('light');
    expect(later.problems).toEqual([expect.stringMatching(/set aside as settings.json.damaged. Its backup is used/)]);
  });

  it('lose only a value that makes no sense, and keep fields of a later release', () => {
    const path = scratchFolder();
    put(join(path, 'settings.json'), '{"theme": "pink", "textSize": 150, "voice": "alto"}');
    expect(startOn(path).data.preferences.change({ sound: false })).toMatchObject({
      theme: 'dark',
      textSize: 150,
    });
    expect(JSON.parse(readFileSync(join(path, 'settings.json'), 'utf8')).voice).toBe('alto');
  });

  it('changed in the window and the terminal at once are both kept', () => {
    const path = scratchFolder();
    const [window, terminal] = [startOn(path), startOn(path)].map(({ data }) => data.preferences);
    window.change({ theme: 'contrast' });
    terminal.guide = 'off';
    expect(startOn(path).data.preferences.settings).toMatchObject({ theme: 'contrast', guide: 'off' });
  });
});
