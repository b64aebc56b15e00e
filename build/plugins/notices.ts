import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const PACKAGE_IN_PATH = /.*node_modules\/((?:@[^/]+\/)?[^/]+)\//;
const LICENCE_FILE = /^(licen[cs]e|copyright|copying|notice)/i;

function noticeOf(name: string): string {
  const folder = join('node_modules', name);
  const { version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Record<string, string>;
  const texts = readdirSync(folder)
    .filter((file) => LICENCE_FILE.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  return [`${'='.repeat(78)}\n${name} ${version} (${license})`, ...texts].join('\n\n');
}

/** The licences of the packages in which these files are, and of any others named. */
export function noticesOf(paths: readonly string[], others: readonly string[] = []): string {
  const names = new Set([
    ...others,
    ...paths.flatMap((path) => PACKAGE_IN_PATH.exec(path.replaceAll('\\', '/'))?.[1] ?? []),
  ]);
  return `${['CPeria includes the following works of others.', ...[...names].sort().map(noticeOf)].join('\n\n')}\n`;
}

/**
 * Writes NOTICES.txt beside a bundle: the licence of every package that went into it.
 * `inlined` names those that a style sheet or a plugin takes in, which leave no trace in the bundle's lists.
 */
export function notices(inlined: readonly string[] = []): Plugin {
  return {
    name: 'notices',
    generateBundle(_, bundle) {
      const paths = Object.values(bundle).flatMap((file) =>
        file.type === 'chunk' ? file.moduleIds : file.originalFileNames,
      );
      this.emitFile({ type: 'asset', fileName: 'NOTICES.txt', source: noticesOf(paths, inlined) });
    },
  };
}
