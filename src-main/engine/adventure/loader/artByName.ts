import { wordsOf } from '../language/words';
import { ICONS, PROPS, type Icon, type Prop } from '../model/artNames';

/** For a drawing, what else it may be called, with spaces between the names and hyphens within one. */
export type Synonyms<Art extends string> = Readonly<Partial<Record<Art, string>>>;

// prettier-ignore
export const ICON_SYNONYMS: Synonyms<Icon> = {
  backpack: 'rucksack satchel schoolbag', book: 'diary journal notebook', chalice: 'goblet', cloak: 'coat cape',
  'copper-key': 'rusty-key bronze-key', cup: 'mug', dagger: 'knife', flashlight: 'electric-torch', gem: 'ruby jewel',
  'iron-key': 'black-key heavy-key', keycard: 'card', lantern: 'lamp', letter: 'note envelope', paper: 'scroll page',
  parcel: 'package', shovel: 'spade', 'silver-key': 'steel-key', spanner: 'wrench', stone: 'pebble rock',
};

// prettier-ignore
export const PROP_SYNONYMS: Synonyms<Prop> = {
  antenna: 'aerial', bicycle: 'bike', bin: 'dustbin', birdcage: 'cage', bookcase: 'bookshelf', boulder: 'rock',
  campfire: 'fire bonfire', chest: 'trunk box', 'coat-hook': 'hook peg', console: 'controls control-panel',
  cooker: 'oven stove', cupboard: 'wardrobe cabinet', drapes: 'curtains', fireplace: 'hearth', fridge: 'freezer',
  lamp: 'lantern beacon', lever: 'switch', monitor: 'screen', pedestal: 'altar plinth', portrait: 'painting',
  'pot-plant': 'plant', rug: 'carpet mat', shelves: 'shelf', sink: 'basin', sofa: 'couch', television: 'tv',
};

/** The ends of a name that may say what it is, the longest first. In "box of matches" that is before "of". */
export function headsOf(name: string): string[] {
  const words = wordsOf(name.split(' of ')[0]);
  return words.map((_, start) => words.slice(start).join('-'));
}

/** The drawing that goes by the first of these words to have one, in the singular or the plural. */
export function artCalled<Art extends string>(
  words: readonly string[],
  all: readonly Art[],
  synonyms: Synonyms<Art>,
): Art | undefined {
  for (const word of words.flatMap((each) => [each, each.endsWith('s') ? each.slice(0, -1) : `${each}s`])) {
    const art = all.find((each) => each === word) ?? all.find((each) => synonyms[each]?.split(' ').includes(word));
    if (art) return art;
  }
  return undefined;
}

export const iconByName = (name: string): Icon | undefined => artCalled(headsOf(name), ICONS, ICON_SYNONYMS);
export const propByName = (name: string): Prop | undefined => artCalled(headsOf(name), PROPS, PROP_SYNONYMS);
