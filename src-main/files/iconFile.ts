import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type IconEntry, IconSet } from '../app/icons/iconSet';
import { ContentError } from '../engine/core/errors';
import { PACKAGE_FOLDER } from './places';

/** The build writes it. It is large, so it is read only for a world or an author that wants an icon. */
const ICON_FILE = join(PACKAGE_FOLDER, 'out', 'main', 'icons.json');

let icons: IconSet | undefined;

export const iconSet = (): IconSet =>
  (icons ??= new IconSet(JSON.parse(readFileSync(ICON_FILE, 'utf8')) as IconEntry[]));

/**
 * An icon as a data URL.
 * @throws ContentError
 */
export function iconPicture(name: string): string {
  const url = iconSet().urlOf(name);
  if (url) return url;
  const [nearest] = iconSet().search(name);
  throw ContentError.at(
    'World.yaml',
    1,
    `There is no icon "${name}".${nearest ? ` Did you mean "${nearest.name}"?` : ''}`,
  );
}
