import { basename, resolve } from 'node:path';
import { build, normalizePath, type Plugin, type Rolldown } from 'vite';
import { noticesOf } from './notices';

/**
 * Bundles a module that the page reaches by `import()` as a file beside the page. It can share no module with the
 * page's script, which is inline, and which nothing can therefore import.
 */
export function separateFile(path: string): Plugin {
  const entry = normalizePath(resolve(path));
  const name = basename(path, '.ts');
  const fileName = `${name}.js`;
  return {
    name: 'separate-file',
    apply: 'build',
    enforce: 'pre',
    async resolveDynamicImport(source, importer) {
      const resolved = await this.resolve(source, importer);
      return resolved && normalizePath(resolved.id) === entry ? { id: `./${fileName}`, external: true } : null;
    },
    async generateBundle() {
      const { output } = (await build({
        configFile: false,
        logLevel: 'warn',
        build: {
          write: false,
          modulePreload: false,
          chunkSizeWarningLimit: Infinity,
          rollupOptions: { input: entry, preserveEntrySignatures: 'strict' },
        },
      })) as Rolldown.RolldownOutput;
      const [{ code, moduleIds }] = output;
      const inPage = new Set(this.getModuleIds());
      const shared = moduleIds.find((id) => !id.startsWith('\0') && inPage.has(id));
      if (shared) this.error(`${shared} would be both in the page and in ${fileName}.`);
      this.emitFile({ type: 'asset', fileName, source: code });
      this.emitFile({ type: 'asset', fileName: `${name}-NOTICES.txt`, source: noticesOf(moduleIds) });
    },
  };
}
