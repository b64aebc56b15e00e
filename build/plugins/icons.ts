import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import type { IconEntry } from '../../src-main/app/icons/iconSet';

export const ICON_PACKAGES = ['@iconify-json/fluent-emoji-flat', 'emojilib'];

const SKIN_TONE = /(-medium)?-(light|medium|dark)$/;
/** Worlds are made in classrooms. */
const LEFT_OUT = ['middle-finger'];

const read = <Data>(path: string): Data => JSON.parse(readFileSync(`node_modules/${path}`, 'utf8')) as Data;
const plain = (emoji: string): string => emoji.replaceAll('\ufe0f', '');

/** Fluent Emoji's pictures, each in one skin tone, with emojilib's keywords. */
export function gatherIcons(): IconEntry[] {
  const { icons } = read<{ icons: Record<string, { body: string; hidden?: boolean }> }>(
    `${ICON_PACKAGES[0]}/icons.json`,
  );
  const emojiByName = new Map(
    Object.entries(read<Record<string, string>>(`${ICON_PACKAGES[0]}/chars.json`)).map(([codes, name]) => [
      name,
      plain(String.fromCodePoint(...codes.split('-').map((code) => parseInt(code, 16)))),
    ]),
  );
  const keywordsByEmoji = new Map(
    Object.entries(read<Record<string, string[]>>('emojilib/dist/emoji-en-US.json')).map(([emoji, phrases]) => [
      plain(emoji),
      [...new Set(phrases.flatMap((phrase) => phrase.toLowerCase().split(/[\s_-]+/)))],
    ]),
  );
  const isSkinTone = (name: string): boolean => SKIN_TONE.test(name) && name.replace(SKIN_TONE, '') in icons;
  return Object.entries(icons)
    .filter(([name, { hidden }]) => !hidden && !isSkinTone(name) && !LEFT_OUT.includes(name))
    .map(([name, { body }]) => {
      const emoji = emojiByName.get(name) ?? '';
      return { name, emoji, keywords: keywordsByEmoji.get(emoji) ?? [], body };
    });
}

/** Writes icons.json beside the bundle. */
export function icons(): Plugin {
  return {
    name: 'icons',
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'icons.json', source: JSON.stringify(gatherIcons()) });
    },
  };
}
