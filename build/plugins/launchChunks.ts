import { resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';

/**
 * Gathers all that a stage of the launch imports into one file, because Node is slow to find each of many.
 * What needs Electron is left out, so that the `cperia` command can share those files.
 * @param stages by the name of its file, the module that each stage loads, earliest first
 */
export function launchChunks(stages: Readonly<Record<string, string>>): Plugin {
  const chunkOf = new Map<string, string>();
  return {
    name: 'launch-chunks',
    config: () => ({
      build: {
        rollupOptions: {
          output: {
            codeSplitting: {
              includeDependenciesRecursively: false,
              groups: [{ debugName: 'launch', name: (id) => chunkOf.get(id) }],
            },
          },
          preserveEntrySignatures: 'allow-extension',
        },
      },
    }),
    buildEnd() {
      for (const [chunk, module] of Object.entries(stages)) {
        const reached = new Set([normalizePath(resolve(module))]);
        for (const id of reached) {
          if (!chunkOf.has(id) && !id.includes('/src-main/desktop/')) chunkOf.set(id, chunk);
          for (const next of this.getModuleInfo(id)?.importedIds ?? []) reached.add(next);
        }
      }
    },
  };
}
