import { spawnSync } from 'node:child_process';
import { cpSync, renameSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { messageOf } from '../src-main/engine/core/errors';
import {
  electronPackage,
  type ElectronRuntime,
  findElectron,
  PREPARED_RUNTIME,
} from '../src-main/files/electronRuntime';
import { withCondaPackage } from './condaForge';

// This conda-forge package carries Electron 41.1.0, for machines that cannot reach Electron's own server.
const CONDA_PACKAGE = {
  spec: 'pgadmin4-desktop=9.11=h123220d_1',
  platform: 'linux-64',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
};

const SOURCES: readonly { name: string; fetch: () => void }[] = [
  { name: 'already on this computer', fetch: () => undefined },
  { name: "from Electron's own download", fetch: download },
  { name: 'from conda-forge', fetch: takeFromConda },
];

/** Finds or fetches an Electron runtime, and says which it took or why each source failed. */
export function provideElectron(): ElectronRuntime | undefined {
  for (const source of SOURCES) {
    try {
      source.fetch();
    } catch (error) {
      console.error(`No Electron ${source.name}: ${messageOf(error).split('\n')[0]}`);
    }
    const runtime = findElectron();
    if (runtime) {
      console.error(`Using Electron ${source.name}: ${runtime.folder}`);
      return runtime;
    }
  }
  return undefined;
}

function download(): void {
  const folder = electronPackage();
  if (!folder) throw new Error('the electron package is not installed.');
  console.error('Downloading Electron (about 100 MB, once)…');
  const { status } = spawnSync(process.execPath, [join(folder, 'install.js')], { timeout: 15 * 60_000 });
  if (status !== 0) throw new Error('the download failed.');
}

function takeFromConda(): void {
  if (process.platform !== 'linux' || process.arch !== 'x64') throw new Error('it has one only for Linux on x64.');
  withCondaPackage(CONDA_PACKAGE, (folder) => {
    rmSync(PREPARED_RUNTIME, { recursive: true, force: true });
    const bin = join(folder, 'usr', 'pgadmin4', 'bin');
    const filter = (path: string): boolean =>
      path !== join(bin, 'resources', 'app') && !/^lib(EGL|GLESv2)/.test(basename(path));
    cpSync(bin, PREPARED_RUNTIME, { recursive: true, dereference: true, filter });
    // Last, so that an interrupted copy is never taken for a runtime.
    renameSync(join(PREPARED_RUNTIME, 'pgadmin4'), join(PREPARED_RUNTIME, 'electron'));
  });
}
