import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { castleCopy, played, put, startOn } from '../support/disk';
import { lastWords } from '../support/program';
import { scratchFolder } from '../support/scratch';
import { type } from '../support/session';
import { edit } from '../support/workshop';

const CORRIDOR = '1 4 9\nP.HE\n';

describe('saves on the disk', () => {
  it('go to saves/castle/Save.dat, with the one before as a backup', async () => {
    const { path, open } = startOn();
    await type(await open('castle', 'scripted'), 'save', 'east', 'save', 'save My Day');
    expect(readdirSync(join(path, 'saves/castle')).sort()).toEqual(['Save.dat', 'Save.dat.bak', 'slot-my day.dat']);
    const later = await startOn(path).open('castle', 'scripted');
    await type(later, 'load MY DAY');
    expect(later.session.report.room).toBe('2');
    await type(later, 'load previous');
    expect(later.session.report.room).toBe('1');
  });

  it.each(['../escape', '/tmp/escape', 'a\\b', 'C:x', 'a.b', 'x'.repeat(41)])(
    'take no name such as %s',
    async (name) => {
      const { path, open } = startOn();
      expect(await type(await open('castle', 'scripted'), `save ${name}`)).toMatchObject({
        outcome: 'refused',
        text: expect.stringContaining('never a path'),
      });
      expect(readdirSync(path)).toEqual(['cache']);
    },
  );

  it('keep a good backup when a damaged save is replaced', async () => {
    const { path, open } = startOn();
    const game = await open('castle', 'scripted');
    await type(game, 'east', 'save', 'east', 'save');
    put(join(path, 'saves/castle/Save.dat'), 'oops');
    await type(game, 'restart', 'save', 'load previous');
    expect(game.session.report.room).toBe('2');
  });

  it("of a copy of the castle are not the castle's", async () => {
    const { open } = startOn();
    await type(await open('castle', 'scripted'), 'save');
    expect((await type(await open(castleCopy(), 'scripted'), 'load')).text).toContain('no such save');
  });

  it('follow a world that is moved from one place on the disk to another', async () => {
    const [path, here, there] = [scratchFolder(), castleCopy(), join(scratchFolder(), 'keep')];
    await played(path, here, 'east', 'save', 'east');
    renameSync(here, there);
    const game = await played(path, there, 'wait');
    expect([game.session.report.room, (await type(game, 'load')).outcome]).toEqual(['3', 'done']);
  });

  it('keep the letter case of their names, and all the words', async () => {
    const game = await startOn().open('castle', 'scripted');
    const names = ['Sword', 'sword and shield', 'Rock and Roll and Me', 'cup and ball', 'now and then'];
    for (const name of names) await type(game, 'wait', name === 'now and then' ? `save "${name}"` : `save ${name}`);
    expect(
      game.session.slots
        .summaries()
        .map(({ name }) => name)
        .sort(),
    ).toEqual(names.toSorted());
    for (const [index, name] of names.slice(0, 4).entries()) {
      await type(game, `load ${name.toUpperCase()}`);
      expect(game.session.standing.turn).toBe(index + 1);
    }
  });

  it.each([
    ['castle', 'save one and east', 1],
    ['castle', 'save one and e', 1],
    ['castle', 'save one and go east', 1],
    ['castle', 'save one then east', 1],
    ['castle', 'save one and quit', 0],
  ])('do not take a command into their names: in %s, %s', async (name, line, turn) => {
    const game = await startOn().open(name, 'scripted');
    await type(game, line);
    expect([game.session.slots.names(), game.session.standing.turn]).toEqual([['one'], turn]);
  });

  it('leave no temporary file of a killed program behind for ever', async () => {
    const { path, open } = startOn();
    const { pid: gone } = spawnSync(process.execPath, ['--version']);
    const [dead, old, live] = [`${gone}-1`, `${process.ppid}-1`, `${process.ppid}-2`].map((id) =>
      put(join(path, `saves/castle/.Save.dat.${id}.tmp`), 'half'),
    );
    utimesSync(old, 0, 0);
    await type(await open('castle', 'scripted'), 'save');
    expect([dead, old, live].map((file) => existsSync(file))).toEqual([false, false, true]);
  });

  it('follow the data folder when it moves', async () => {
    const [here, there] = [scratchFolder(), scratchFolder()];
    put(join(here, 'maps/mine.txt'), CORRIDOR);
    await played(here, 'rescue/mine', 'r');
    cpSync(here, there, { recursive: true });
    expect((await startOn(there).open('rescue/mine')).session.standing.turn).toBe(1);
  });
});

describe('Continue', () => {
  it('finds the game written soon after a turn, and Save.dat untouched', async () => {
    const { path, open } = startOn();
    await type(await open('castle'), 'east');
    await vi.waitFor(async () => expect((await startOn(path).mainMenu()).latest?.progress.turn).toBe(1), {
      timeout: 30_000,
    });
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
    const fresh = await startOn(path).open('castle', 'new');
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
    const game = await startOn(path).open('castle');
    expect(game.session.report.room).toBe('2');
    expect(lastWords(game)).toMatch(/set aside as Autosave.dat.damaged.*\nIts backup is whole/);
    expect(readFileSync(`${autosave}.damaged`, 'utf8')).toBe(damaged);
  });

  it('opens with what is doubtful in Rooms.txt', async () => {
    const world = castleCopy();
    put(join(world, 'Rooms.txt'), `THE ROOMS\n${'A room.\n'.repeat(8)}`);
    expect(lastWords(await startOn().open(world))).toMatch(/^Rooms.txt, line 1: This looks like a title/);
  });

  it('writes no escape sequence into the transcript, whatever a world says', async () => {
    const [path, world] = [scratchFolder(), castleCopy()];
    edit(world, 'World.yaml', 'name: Gatehouse', 'name: "Gate\\e[31m\\e]0;x\\ahouse"');
    await played(path, world, 'look');
    const [folder] = readdirSync(join(path, 'saves'));
    expect(readFileSync(join(path, 'saves', folder, 'Transcript.txt'), 'utf8')).toMatch(
      /^[\P{Cc}\n]*Gate\]0;xhouse[\P{Cc}\n]*$/u,
    );
  });

  it('exports the transcript of every time that the game was opened', async () => {
    const path = scratchFolder();
    await played(path, 'castle', 'east', ...Array(100).fill('wait'));
    const lines = (await played(path, 'castle', 'pick egg')).log.read().match(/^> .*/gm);
    expect([lines.length, lines[0], lines.at(-1)]).toEqual([102, '> east', '> pick egg']);
  });
});
