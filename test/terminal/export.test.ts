import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { cperia } from '../support/cperia';
import { castleCopy, put } from '../support/disk';
import { scratchFolder } from '../support/scratch';

const outPath = () => join(scratchFolder(), 'game.html');

it('a world with errors is refused by file and line, and nothing is written', () => {
  const [world, out] = [castleCopy(), outPath()];
  rmSync(join(world, 'Rooms.txt'));
  expect(cperia(['export', world, '--out', out])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Rooms.txt:1: '),
  });
  expect(existsSync(out)).toBe(false);
});

it('a game that cannot be won is exported with a warning', () => {
  const out = outPath();
  const maze = put(join(scratchFolder(), 'walled.txt'), '1 4 9\nPXHE');
  expect(cperia(['export', maze, '--out', out])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('Walled cannot be won'),
  });
  expect(readFileSync(out, 'utf8')).toContain('<title>Walled</title>');
});

it('only a page that an export made is replaced', () => {
  const out = put(outPath(), '<!doctype html>\n<p>My home page');
  expect(cperia(['export', 'rescue/1', '--out', out])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('not a page that CPeria made'),
  });
  expect(readFileSync(out, 'utf8')).toContain('My home page');
  rmSync(out);
  expect(['rescue/1', 'castle'].map((game) => cperia(['export', game, '--out', out]).status)).toEqual([0, 0]);
  expect(readFileSync(out, 'utf8')).toContain('<title>The Princess of CPeria</title>');
});

it('an export with nowhere to go is wrong usage', () => {
  expect(cperia(['export', 'castle'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--out is missing'),
  });
});
