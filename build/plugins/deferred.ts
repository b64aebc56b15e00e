import { basename, resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';

const STAND_IN = '\0deferred:';

/**
 * Keeps modules that a launch does not need out of its way. Each goes into a file of its own, which is loaded when
 * one of its functions or classes is first called. Unlike `import()`, this leaves the source and its callers as they are.
 * @param modules for each module's path, the functions and classes that it exports
 */
export function deferred(modules: Readonly<Record<string, readonly string[]>>): Plugin {
  const exportsOf = new Map(Object.entries(modules).map(([path, names]) => [normalizePath(resolve(path)), names]));
  const fileOf = (id: string): string => `${basename(id, '.ts')}.js`;
  return {
    name: 'deferred',
    enforce: 'pre',
    buildStart() {
      for (const id of exportsOf.keys()) {
        this.emitFile({ type: 'chunk', id, fileName: fileOf(id), preserveSignature: 'strict' });
      }
    },
    async resolveId(source, importer) {
      const id = importer && source.startsWith('.') ? (await this.resolve(source, importer))?.id : undefined;
      return id && exportsOf.has(id) ? `${STAND_IN}${id}.js` : undefined;
    },
    load(standIn) {
      if (!standIn.startsWith(STAND_IN)) return undefined;
      const id = standIn.slice(STAND_IN.length, -'.js'.length);
      const forward = (name: string): string =>
        `export function ${name}(...args) {
           const real = (loaded ??= createRequire(import.meta.url)('./${fileOf(id)}')).${name};
           return new.target ? new real(...args) : real(...args);
         }`;
      return [
        "import { createRequire } from 'node:module';",
        'let loaded;',
        ...(exportsOf.get(id) ?? []).map(forward),
      ].join('\n');
    },
  };
}
