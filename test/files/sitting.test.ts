import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { defaultDataFolder } from '../../src-main/files/places';
import { readMazes, readShelf } from '../../src-main/files/shelf';
import { put, startOn } from '../support/disk';
import { scratchFolder } from '../support/scratch';
import { type } from '../support/session';

const CORRIDOR = '1 4 9\nP.HE\n';
const lastWords = ({ session }) =>
  session.transcript
    .at(-1)
    .passages.map(({ text }) => text)
    .join('\n');

async function played(path, game, ...lines) {
  const sitting = startOn(path).sit(game);
  await type(sitting, ...lines);
  sitting.flush();
  return sitting;
}

describe('saves on the disk', () => {
  it('go to saves/castle/Save.dat, with the one before as a backup', async () => {
    const { path, sit } = startOn();
    await type(sit('castle', 'scripted'), 'save', 'east', 'save', 'save My Day');
    expect(readdirSync(join(path, 'saves/castle')).sort()).toEqual(['Save.dat', 'Save.dat.bak', 'slot-my day.dat']);
    const later = startOn(path).sit('castle', 'scripted');
    await type(later, 'load MY DAY');
    expect(later.session.report.room).toBe('2');
    await type(later, 'load previous');
    expect(later.session.report.room).toBe('1');
  });

  it.each(['../escape', '/tmp/escape', 'a\\b', 'C:x', 'a.b', 'x'.repeat(41)])(
    'take no name such as %s',
    async (name) => {
      const { path, sit } = startOn();
      expect(await type(sit('castle', 'scripted'), `save ${name}`)).toMatchObject({
        outcome: 'refused',
        text: expect.stringContaining('never a path'),
      });
      expect(readdirSync(path)).toEqual([]);
    },
  );

  it('keep a good backup when a damaged save is replaced', async () => {
    const { path, sit } = startOn();
    const sitting = sit('castle', 'scripted');
    await type(sitting, 'east', 'save', 'east', 'save');
    put(join(path, 'saves/castle/Save.dat'), 'oops');
    await type(sitting, 'restart', 'save', 'load previous');
    expect(sitting.session.report.room).toBe('2');
  });

  it("of a copy of the castle are not the castle's", async () => {
    const { sit } = startOn();
    const copy = join(scratchFolder(), 'castle');
    cpSync('resources/worlds/castle', copy, { recursive: true });
    await type(sit('castle', 'scripted'), 'save');
    expect((await type(sit(copy, 'scripted'), 'load')).text).toContain('no such save');
  });

  it('follow the data folder when it moves', async () => {
    const [here, there] = [scratchFolder(), scratchFolder()];
    put(join(here, 'maps/mine.txt'), CORRIDOR);
    await played(here, 'rescue/mine', 'r');
    cpSync(here, there, { recursive: true });
    expect(startOn(there).sit('rescue/mine').session.standing.turn).toBe(1);
  });
});

describe('Continue', () => {
  it('finds the game written soon after a turn, and Save.dat untouched', async () => {
    const { path, sit } = startOn();
    await type(sit('castle'), 'east');
    await vi.waitFor(() => expect(readShelf(startOn(path).library).latest?.progress.turn).toBe(1), { timeout: 30_000 });
    expect(existsSync(join(path, 'saves/castle/Save.dat'))).toBe(false);
  });

  it('takes up the game with its undo steps and its BACK trail', async () => {
    const path = scratchFolder();
    await played(path, 'castle', 'east', 'pick egg', 'east');
    expect((await played(path, 'castle', 'back', 'back')).session.report).toEqual({ room: '1', bag: ['egg'] });
    expect((await played(path, 'castle', 'undo', 'undo', 'undo', 'undo')).session.report).toEqual({
      room: '2',
      bag: [],
    });
  });

  it('is not lost to a new game, which can be undone', async () => {
    const path = scratchFolder();
    await played(path, 'castle', 'east', 'east');
    const fresh = startOn(path).sit('castle', 'new');
    expect(fresh.session.report.room).toBe('1');
    await type(fresh, 'undo');
    fresh.flush();
    expect(fresh.session.report.room).toBe('3');
  });

  it.each([
    ['empty', () => ''],
    ['cut short', (good) => good.slice(0, 200)],
    ['garbage', () => '\u00ff\u0000\u0001'],
  ])('sets aside an autosave that is %s, and offers its backup', async (_, damage) => {
    const path = scratchFolder();
    await played(path, 'castle', 'east');
    await played(path, 'castle', 'east');
    const autosave = join(path, 'saves/castle/Autosave.dat');
    const damaged = damage(readFileSync(autosave, 'utf8'));
    put(autosave, damaged);
    const sitting = startOn(path).sit('castle');
    expect(sitting.session.report.room).toBe('2');
    expect(lastWords(sitting)).toMatch(/set aside as Autosave.dat.damaged.*\nIts backup is whole/);
    expect(readFileSync(`${autosave}.damaged`, 'utf8')).toBe(damaged);
  });

  it('exports the transcript of every sitting', async () => {
    const path = scratchFolder();
    await played(path, 'castle', 'east', ...Array(100).fill('wait'));
    (await played(path, 'castle', 'pick egg')).log.exportTo(join(path, 'out.txt'));
    const lines = readFileSync(join(path, 'out.txt'), 'utf8').match(/^> .*/gm);
    expect([lines.length, lines[0], lines.at(-1)]).toEqual([102, '> east', '> pick egg']);
  });
});

describe('the list of mazes', () => {
  const own = (path) => readMazes(startOn(path).library).filter((maze) => maze.own);

  it('shows a broken map with its reason, and hides no other', () => {
    const path = scratchFolder();
    put(join(path, 'maps/a.txt'), '1 4 9\nP?HE');
    put(join(path, 'maps/b.TXT'), CORRIDOR);
    expect(own(path).map(({ problem }) => problem)).toEqual([expect.stringMatching(/a\.txt:2: /), undefined]);
  });

  it('remembers the fewest steps, and whether the guide helped', async () => {
    const path = scratchFolder();
    put(join(path, 'maps/mine.txt'), CORRIDOR);
    const recordAfter = async (...lines) => (await played(path, 'rescue/mine', ...lines)) && own(path)[0].record;
    expect(await recordAfter('w r r r')).toEqual({ steps: 4, guided: false });
    expect(await recordAfter('hint', 'r r r')).toEqual({ steps: 3, guided: true });
    expect(await recordAfter('w w r r r')).toEqual({ steps: 3, guided: true });
    expect(await recordAfter('r r r')).toEqual({ steps: 3, guided: false });
  });

  it('lets a game be continued after its map was edited', async () => {
    const path = scratchFolder();
    const map = put(join(path, 'maps/mine.txt'), CORRIDOR);
    await played(path, 'rescue/mine', 'r');
    rmSync(map);
    put(map, '2 2 5\nPH\nXE');
    expect((await played(path, 'rescue/mine', 'r r')).session.standing.status).toBe('won');
  });
});

describe('settings', () => {
  it('survive a damaged file through its backup', () => {
    const { path, library } = startOn();
    library.data.preferences.change({ theme: 'light' });
    library.data.preferences.change({ sound: false });
    put(join(path, 'settings.json'), '{"the');
    const later = startOn(path);
    expect(later.library.data.preferences.settings.theme).toBe('light');
    expect(later.problems).toEqual([expect.stringMatching(/set aside as settings.json.damaged. Its backup is used/)]);
  });

  it('lose only a value that makes no sense, and keep fields of a later release', () => {
    const path = scratchFolder();
    put(join(path, 'settings.json'), '{"theme": "pink", "textSize": 150, "voice": "alto"}');
    expect(startOn(path).library.data.preferences.change({ sound: false })).toMatchObject({
      theme: 'dark',
      textSize: 150,
    });
    expect(JSON.parse(readFileSync(join(path, 'settings.json'), 'utf8')).voice).toBe('alto');
  });

  it('changed in the window and the terminal at once are both kept', () => {
    const path = scratchFolder();
    const [window, terminal] = [startOn(path), startOn(path)].map(({ library }) => library.data.preferences);
    window.change({ theme: 'contrast' });
    terminal.guide = 'off';
    expect(startOn(path).library.data.preferences.settings).toMatchObject({ theme: 'contrast', guide: 'off' });
  });
});

it.each([
  ['linux', {}, '/u/.local/share/cperia'],
  ['linux', { XDG_DATA_HOME: '/x' }, '/x/cperia'],
  ['darwin', {}, '/u/Library/Application Support/CPeria'],
  ['win32', { APPDATA: '/r' }, '/r/CPeria'],
])('the data folder on %s is the per-user one', (platform, env, expected) => {
  expect(defaultDataFolder(platform, env, '/u')).toBe(join(expected));
});
