import { CPeriaError } from '../../engine/core/errors';
import { foldCase, namesIn } from '../folders';

export const isWorldYaml = (name: string): boolean => foldCase(name) === 'world.yaml';
export const isPicture = (name: string): boolean => /\.(png|jpe?g)$/i.test(name);

export function noWorldAmong(names: readonly string[]): CPeriaError {
  const near = names.find((name) => /^world\.(yml|ya?ml\.txt)$/i.test(name));
  return new CPeriaError(`there is no World.yaml in it${near ? `. Give its ${near} that name` : ''}`);
}

/** What a world is made of: text and pictures. Nothing that a system could run ever travels with one. */
export function belongsInWorld(name: string): boolean {
  return !name.startsWith('.') && (isWorldYaml(name) || isPicture(name) || /\.(txt|md)$/i.test(name));
}

const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

/** Whether every system takes this as the plain name of one file. */
export function isPortable(name: string): boolean {
  return !/[\p{Cc}<>:"/\\|?*]/u.test(name) && !DEVICE.test(name);
}

/** A title as the name of a file or a folder: "Mia's Castle!" gives "Mias-Castle". */
export function stemOf(title: string, otherwise: string): string {
  const words =
    title
      .normalize('NFC')
      .replace(/['’]/g, '')
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  const stem = [...words.join('-')].slice(0, 50).join('').replace(/-$/, '');
  return stem === '' ? otherwise : DEVICE.test(stem) ? `${stem}-${otherwise}` : stem;
}

/** `stem`, or `stem-2` and so on: a name that nothing in the folder has in any letter case. */
export function unusedStem(folder: string, stem: string, ending = ''): string {
  const taken = new Set(namesIn(folder).map(foldCase));
  let candidate = stem;
  for (let count = 2; taken.has(foldCase(candidate + ending)); count++) candidate = `${stem}-${count}`;
  return candidate;
}
