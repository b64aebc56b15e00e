// Drives the built command on Windows Node: on Windows itself, or elsewhere under wine, which has Windows' locking of
// files and its disregard of letter case.

import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { messageOf } from '../src-main/engine/core/errors';
import { PACKAGE_FOLDER } from '../src-main/files/places';
import { withCondaPackage } from './condaForge';
import { build, onPath, run, tool } from './tools';

const WINDOWS_NODE = {
  spec: 'nodejs=22.22.2=h80d1838_0',
  platform: 'win-64',
  sha256: 'cfc634e30f0a8346eff67d9f49590c41d906907bb0cf34b8ef92a28b65c7c72a',
};

function prepareWine(): NodeJS.ProcessEnv {
  if (!onPath('wine')) throw new Error('wine is not installed. On Debian or Ubuntu, install wine and wine64.');
  const node = join(PACKAGE_FOLDER, 'node_modules', '.cache', 'windows-node', 'node.exe');
  if (!existsSync(node)) {
    withCondaPackage(WINDOWS_NODE, (folder) => cpSync(join(folder, 'node.exe'), `${node}.part`));
    renameSync(`${node}.part`, node);
  }
  const prefix = mkdtempSync(join(tmpdir(), 'cperia-wine-'));
  process.on('exit', () => {
    spawnSync('wine', ['wineboot', '-k'], { env, stdio: 'ignore' });
    rmSync(prefix, { recursive: true, force: true, maxRetries: 5 });
  });
  const env = {
    ...process.env,
    CPERIA_WINDOWS_NODE: node,
    WINEPREFIX: prefix,
    WINEDEBUG: '-all',
    WINEDLLOVERRIDES: 'mscoree,mshtml=',
    LANG: 'C.UTF-8',
    DISPLAY: '',
  };
  for (const step of ['wineboot -i', 'winecfg -v win10']) {
    const { status } = spawnSync('wine', step.split(' '), { env, stdio: 'ignore' });
    if (status !== 0) throw new Error(`wine ${step} failed.`);
  }
  return env;
}

let env = process.env;
try {
  if (process.platform !== 'win32') env = prepareWine();
} catch (error) {
  console.error(`THE WINDOWS TESTS CANNOT RUN, because ${messageOf(error)}`);
  process.exit(1);
}
build();
run(tool('vitest', 'run', '--project=windows', ...process.argv.slice(2)), { env });
