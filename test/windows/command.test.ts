import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CASTLE_WIN } from '../support/castleRoute';
import { castleCopy } from '../support/disk';
import { scratchFolder } from '../support/scratch';
import { cperia, hold, lastReply, node, playAtTerminal, until, windowsPath } from './windows';

const inSaves = (data, name) => join(data, 'saves', 'castle', name);
const turnIn = (data, name) => JSON.parse(readFileSync(inSaves(data, name), 'utf8')).summary.turn;
const unwrapped = (text) => text.replace(/\s+/g, ' ');

async function opened(data) {
  const game = playAtTerminal('castle', data);
  await game.opened;
  return game;
}

it('these tests run on Windows Node', async () => {
  expect(await node('-p', 'process.platform')).toEqual({ status: 0, output: 'win32\n' });
});

it('the castle is played to its end, through a save and with a hint', async () => {
  const [data, half] = [scratchFolder(), CASTLE_WIN.length >> 1];
  await lastReply('castle', data, ...CASTLE_WIN.slice(0, half), 'save Half Way');
  const last = await lastReply('castle', data, 'load half way', 'hint', ...CASTLE_WIN.slice(half));
  expect(last).toMatchObject({ status: 'won', score: 2_000_000 });
});

describe('while another program has open', () => {
  async function savedTwice() {
    const data = scratchFolder();
    await lastReply('castle', data, 'wait', 'save', 'wait', 'save');
    return { data, turns: () => ['Save.dat', 'Save.dat.bak'].map((name) => turnIn(data, name)) };
  }

  it.each(['Save.dat', 'Save.dat.bak'])('%s, SAVE says so and leaves both files as they were', async (name) => {
    const { data, turns } = await savedTwice();
    const release = await hold(inSaves(data, name));
    const reply = await lastReply('castle', data, 'wait', 'wait', 'wait', 'save');
    expect(reply).toMatchObject({ outcome: 'refused', text: expect.stringContaining('another program is using') });
    await release();
    expect(turns()).toEqual([2, 1]);
    await lastReply('castle', data, 'save');
    expect([turns(), readdirSync(inSaves(data, '')).sort()]).toEqual([
      [0, 2],
      ['Save.dat', 'Save.dat.bak'],
    ]);
  });

  it('Save.dat for a moment, SAVE waits and succeeds', async () => {
    const { data, turns } = await savedTwice();
    await hold(inSaves(data, 'Save.dat'), { ms: 50 });
    expect((await lastReply('castle', data, 'wait', 'wait', 'wait', 'save')).outcome).toBe('done');
    expect(turns()).toEqual([3, 2]);
  });

  it('the settings, they are neither set aside nor overwritten', async () => {
    const data = scratchFolder();
    await lastReply('castle', data, 'guide off');
    const release = await hold(join(data, 'settings.json'), { exclusively: true });
    const { output } = await cperia(['play', 'castle', '--data', windowsPath(data)], ['guide always']);
    expect(output).toContain('cannot be read just now');
    await release();
    expect((await lastReply('castle', data, 'guide')).text).toContain('The guide is off');
  });
});

it('two writers on one autosave lose neither game', async () => {
  const data = scratchFolder();
  const [first, second] = [await opened(data), await opened(data)];
  await first.type(...Array(15).fill('wait'), 'exit');
  await second.type('look', 'i', 'east', 'exit');
  expect(unwrapped(second.output())).toMatch(/turn 15\).*LOAD KEPT GAME/);
  expect(await lastReply('castle', data, 'load kept game')).toMatchObject({ turn: 15, room: '1' });
  expect(JSON.parse(readFileSync(inSaves(data, 'Autosave.dat'), 'utf8')).state.room).toBe('2');
});

it('an autosave that is locked as the game opens is not taken for damaged, and is there afterwards', async () => {
  const data = scratchFolder();
  await (await opened(data)).type(...Array(9).fill('wait'), 'exit');
  const release = await hold(inSaves(data, 'Autosave.dat'), { exclusively: true });
  const game = await opened(data);
  expect(unwrapped(game.output())).toContain('another program is using the file. It is not lost');
  await game.type('restart', 'east', 'east');
  await until(() => expect(unwrapped(game.output())).toContain('Meanwhile your game is saved as "kept game"'));
  await game.type('exit');
  await release();
  expect([turnIn(data, 'Autosave.dat'), turnIn(data, 'slot-kept game.dat')]).toEqual([9, 2]);
  expect(readdirSync(inSaves(data, '')).filter((name) => name.includes('damaged'))).toEqual([]);
});

describe('a path in another letter case', () => {
  const mine = () => windowsPath(castleCopy(join(scratchFolder(), 'My Worlds', 'Mine')));

  it('has the same saves', async () => {
    const [data, world] = [scratchFolder(), mine()];
    await lastReply(world, data, 'east', 'save');
    for (const spelling of [world.toLowerCase(), world.toUpperCase()]) {
      expect((await lastReply(spelling, data, 'load')).room).toBe('2');
    }
    expect(readdirSync(join(data, 'saves'))).toHaveLength(1);
  });

  it('finds the saves that the first release kept under each spelling', async () => {
    const [data, world] = [scratchFolder(), mine()];
    for (const [spelling, name, lines] of [
      [world.toLowerCase(), 'mine', ['east', 'save']],
      [world.replace('My Worlds', 'my worlds'), 'Mine', ['south', 'save', 'save cellar']],
    ]) {
      await lastReply('castle', data, ...lines);
      const digest = createHash('sha256').update(spelling).digest('hex').slice(0, 10);
      renameSync(dirname(inSaves(data, 'Save.dat')), join(data, 'saves', `other-${name}-${digest}`));
    }
    const rooms = [];
    for (const slot of ['', 'kept game', 'cellar']) rooms.push((await lastReply(world, data, `load ${slot}`)).room);
    expect(rooms.sort()).toEqual(['2', '4', '4']);
  });
});

it('a new world with an accent in its path is made, checked and won', async () => {
  const [data, world] = [scratchFolder(), join(scratchFolder(), 'Château')];
  const run = (command) => cperia([command, windowsPath(world), '--data', windowsPath(data)]);
  expect((await run('new')).status).toBe(0);
  expect([existsSync(join(world, 'World.yaml')), (await run('check')).status]).toEqual([true, 0]);
  const plan = (await run('solve')).output.trimEnd().split('\n');
  expect((await lastReply(windowsPath(world), data, ...plan)).status).toBe('won');
});
