import { join } from 'node:path';
import { expect, it } from 'vitest';
import { defaultDataFolder } from '../../src-main/files/places';

it.each([
  ['linux', {}, '/u/.local/share/cperia'],
  ['linux', { XDG_DATA_HOME: '/x' }, '/x/cperia'],
  ['darwin', {}, '/u/Library/Application Support/CPeria'],
  ['win32', { APPDATA: '/r' }, '/r/CPeria'],
])('the data folder on %s is the per-user one', (platform, env, expected) => {
  expect(defaultDataFolder(platform, env, '/u')).toBe(join(expected));
});
