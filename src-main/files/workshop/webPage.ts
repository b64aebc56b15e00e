import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { GameCatalog } from '../../app/catalog/gameCatalog';
import { gatherPage } from '../../app/export/gatherPage';
import { jsonForHtml, PAGE_BLANKS, PAGE_SIGNATURE } from '../../app/export/pageContents';
import type { InstalledGame } from '../../app/ports/gameFiles';
import { CPeriaError } from '../../engine/core/errors';
import type { Solver } from '../../engine/session/solver';
import { AtomicFile } from '../atomicFile';
import { explanation } from '../diskFault';
import { PACKAGE_FOLDER, productVersion } from '../places';
import { readBounded } from '../textFile';

const TEMPLATE = join(PACKAGE_FOLDER, 'out', 'web', 'page.html');

/**
 * Writes a game, or all the mazes, as one page that plays in a browser. It replaces only a page that it made.
 * Gives the warnings, or rejects with a CPeriaError.
 */
export async function writeWebPage(
  catalog: GameCatalog,
  solver: Solver,
  what: InstalledGame | 'mazes',
  path: string,
): Promise<readonly string[]> {
  try {
    if (existsSync(path) && !isOurs(path))
      throw new CPeriaError('a file of that name is there, and it is not a page that CPeria made');
    const { contents, warnings } = await gatherPage(catalog, solver, what);
    const fillings: Record<string, string> = {
      [PAGE_BLANKS.title]: contents.title.replaceAll('&', '&amp;').replaceAll('<', '&lt;'),
      [PAGE_BLANKS.contents]: jsonForHtml({ ...contents, version: productVersion() }),
    };
    // In one pass and by a function, so that nothing in a world is taken for a blank or for a pattern such as $&.
    new AtomicFile(path).write(
      readFileSync(TEMPLATE, 'utf8').replace(/\{\{\w+\}\}/g, (blank) => fillings[blank] ?? blank),
    );
    return warnings;
  } catch (error) {
    throw explanation(`${basename(path)} was not written`, error);
  }
}

function isOurs(path: string): boolean {
  return readBounded(path, Infinity)
    .toString('utf8', 0, 2 * PAGE_SIGNATURE.length)
    .replaceAll('\r', '')
    .startsWith(PAGE_SIGNATURE);
}
