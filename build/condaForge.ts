import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export interface CondaPackage {
  readonly spec: string;
  readonly platform: string;
  readonly sha256: string;
}

/** Unpacks one package of conda-forge, checked against its digest, into a folder that lasts while `use` runs. */
export function withCondaPackage({ spec, platform, sha256 }: CondaPackage, use: (folder: string) => void): void {
  if (spawnSync('micromamba', ['--version']).error) throw new Error('micromamba is not on the PATH.');
  const micromamba = (...args: string[]): string =>
    execFileSync('micromamba', [...args, '--platform', platform], { encoding: 'utf8' });
  const found = JSON.parse(micromamba('search', '-c', 'conda-forge', '--json', spec)) as {
    result: { pkgs: { url: string }[] };
  };
  const work = mkdtempSync(join(tmpdir(), 'cperia-conda-'));
  try {
    // An explicit list skips the package's dependencies, which are not needed and may not resolve.
    writeFileSync(join(work, 'spec.txt'), `@EXPLICIT\n${found.result.pkgs[0].url}#sha256:${sha256}\n`);
    micromamba('create', '-y', '-q', '-p', join(work, 'env'), '-f', join(work, 'spec.txt'));
    use(join(work, 'env'));
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
}
