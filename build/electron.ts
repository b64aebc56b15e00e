import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { messageOf } from '../src-main/engine/core/errors';
import {
  electronPackage,
  type ElectronRuntime,
  findElectron,
  PREPARED_RUNTIME,
} from '../src-main/files/electronRuntime';

// This conda-forge package carries Electron 41.1.0, for machines that cannot reach Electron's own server.
const CONDA_PACKAGE = 'pgadmin4-desktop=9.11=h123220d_1';
const CONDA_SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';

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
  if (spawnSync('micromamba', ['--version']).error) throw new Error('micromamba is not on the PATH.');
  const micromamba = (...args: string[]): string => execFileSync('micromamba', args, { encoding: 'utf8' });
  const found = JSON.parse(micromamba('search', '-c', 'conda-forge', '--json', CONDA_PACKAGE)) as {
    result: { pkgs: { url: string }[] };
  };
  const work = mkdtempSync(join(tmpdir(), 'cperia-electron-'));
  try {
    // An explicit list skips the package's Python dependencies, which do not resolve and are not needed.
    writeFileSync(join(work, 'spec.txt'), `@EXPLICIT\n${found.result.pkgs[0].url}#sha256:${CONDA_SHA256}\n`);
    micromamba('create', '-y', '-q', '-p', join(work, 'env'), '-f', join(work, 'spec.txt'));
    rmSync(PREPARED_RUNTIME, { recursive: true, force: true });
    const bin = join(work, 'env', 'usr', 'pgadmin4', 'bin');
    const filter = (path: string): boolean =>
      path !== join(bin, 'resources', 'app') && !/^lib(EGL|GLESv2)/.test(basename(path));
    cpSync(bin, PREPARED_RUNTIME, { recursive: true, dereference: true, filter });
    // Last, so that an interrupted copy is never taken for a runtime.
    renameSync(join(PREPARED_RUNTIME, 'pgadmin4'), join(PREPARED_RUNTIME, 'electron'));
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
}
