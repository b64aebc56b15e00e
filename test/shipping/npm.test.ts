import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { cperia, playJson } from '../support/cperia';
import { scratchFolder } from '../support/scratch';

// What `npm run` sets for this project must not reach an install that is meant to know nothing of it.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name)),
);
// Its script is run directly, because on Windows `npm` is a batch file, which needs a shell.
const npm = (cwd, ...args) =>
  execFileSync(process.execPath, [process.env.npm_execpath, ...args], { cwd, env, stdio: 'pipe' });

function tarball() {
  const folder = scratchFolder();
  npm('.', 'pack', '--pack-destination', folder);
  return join(folder, readdirSync(folder)[0]);
}

it.each([
  ['the tarball of npm pack', tarball],
  ['a git URL', () => `git+${pathToFileURL(resolve('.'))}`],
])('npm install of %s gives a command that wins all three games, starts a world, and exports a page', (_, source) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'package.json'), '{}');
  npm(cwd, 'install', source());
  const command =
    process.platform === 'win32'
      ? [process.execPath, process.env.npm_execpath, 'exec', '--no', '--', 'cperia']
      : [join(cwd, 'node_modules/.bin/cperia')];
  for (const game of ['castle', 'tower', 'rescue/1']) {
    const input = cperia(['solve', game], { command, cwd }).stdout;
    expect(playJson(game, [], { command, cwd, input }).at(-1).status).toBe('won');
  }
  expect(cperia(['new', 'ship', '--from', 'spaceship', '--data', 'data'], { command, cwd }).status).toBe(0);
  expect(cperia(['check', 'ship'], { command, cwd }).stdout).toContain('Ship can be won');
  expect(cperia(['export', 'tower', '--out', 'tower.html'], { command, cwd }).status).toBe(0);
  expect(readFileSync(join(cwd, 'tower.html'), 'utf8')).toContain("<title>The Wizard's Tower</title>");
});
