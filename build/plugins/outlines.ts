import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { Findings } from '../../src-main/engine/adventure/loader/findings';
import { readOutline } from '../../src-main/engine/adventure/loader/outline';
import { ContentError } from '../../src-main/engine/errors';
import type { PreparedOutline } from '../../src-main/files/outlines';
import { readContent } from '../../src-main/files/textFile';

/** Nothing for a file with any finding, which is then read at each load so that its author hears of it. */
export function prepareOutline(folder: string): PreparedOutline | undefined {
  const findings = new Findings();
  try {
    const file = readContent(join(folder, 'World.yaml'));
    const outline = readOutline(file, findings);
    findings.throwIfErrors();
    return findings.warnings.length === 0 ? { text: file.text, ...outline } : undefined;
  } catch (error) {
    if (error instanceof ContentError) return undefined;
    throw error;
  }
}

/** Writes the outline of each world in `worlds`, for src-main/files/outlines.ts to find. */
export function outlines(worlds: string): Plugin {
  return {
    name: 'outlines',
    generateBundle() {
      for (const name of readdirSync(worlds)) {
        const outline = prepareOutline(join(worlds, name));
        if (outline)
          this.emitFile({ type: 'asset', fileName: `outlines/${name}.json`, source: JSON.stringify(outline) });
      }
    },
  };
}
