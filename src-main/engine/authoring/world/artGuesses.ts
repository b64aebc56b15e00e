// The picture that a name suggests, which something has until its author chooses one.

import { artCalled, headsOf, iconByName, propByName, type Synonyms } from '../../adventure/loader/artByName';
import { defaultProp } from '../../adventure/loader/defaultArt';
import type { CharacterData, ThingData, WorldData } from '../../adventure/loader/schema';
import { FIGURES, SETTINGS, type FigureName, type Setting } from '../../adventure/model/artNames';
import { SETTING_DEFAULTS } from '../../adventure/model/settingDefaults';

// prettier-ignore
export const SETTING_SYNONYMS: Synonyms<Setting> = {
  attic: 'loft barn stable', belfry: 'steeple', cabin: 'quarters', 'cargo-bay': 'hold hangar airlock',
  cave: 'cavern tunnel mine grotto lair', cellar: 'basement dungeon cell vault sewer boiler-room',
  chamber: 'parlour dining-room', classroom: 'school class', cockpit: 'flight-deck control-room',
  corridor: 'hallway landing reception', courtyard: 'yard square playground', crypt: 'tomb graveyard',
  'engine-room': 'engines reactor', forest: 'wood woodland jungle clearing glade camp', gallery: 'museum',
  garden: 'park lawn orchard field meadow farm', gatehouse: 'gate', glasshouse: 'greenhouse conservatory',
  hall: 'throne-room castle church temple', home: 'house cottage living-room lounge sitting-room bathroom office',
  kitchen: 'pantry canteen galley', laboratory: 'lab hospital', library: 'study', observatory: 'lamp-room lighthouse',
  planet: 'moon mars crater desert', rooftop: 'roof battlements tower', shop: 'store cafe market inn bakery',
  shore: 'beach sea seaside coast bay cove island harbour dock jetty pier lake cliff',
  spaceship: 'space-station starship rocket', stairwell: 'stairs staircase', street: 'road lane town village alley city',
  workshop: 'shed garage smithy boathouse hut',
};

// prettier-ignore
export const FIGURE_SYNONYMS: Synonyms<FigureName> = {
  alien: 'martian', boy: 'brother son lad', caretaker: 'janitor gardener farmer', cat: 'kitten', cockerel: 'rooster',
  cook: 'chef baker', dog: 'puppy hound', dracula: 'vampire', engineer: 'mechanic', girl: 'sister daughter',
  knight: 'guard soldier', man: 'mr dad father uncle', 'old-man': 'grandpa grandad grandfather hermit',
  'old-woman': 'granny grandma grandmother', 'police-officer': 'police policeman policewoman constable',
  princess: 'queen', raven: 'crow', robot: 'android', sailor: 'pirate fisherman skipper',
  scientist: 'doctor dr professor', songbird: 'bird', teacher: 'librarian headteacher', wizard: 'magician sorcerer',
  woman: 'mrs miss ms lady mum mother aunt',
};

/** In "Captain Meg" or "Beach Path" any word may tell, and a later one counts for more: "the captain's cat". */
function phrasesOf(name: string): string[] {
  const words = name.split(/\s+/);
  return words.flatMap((_, dropped) => headsOf(words.slice(0, words.length - dropped).join(' ')));
}

export const settingByName = (name: string): Setting | undefined =>
  artCalled([...phrasesOf(name), ...headsOf(name.replaceAll(' of ', ' '))], SETTINGS, SETTING_SYNONYMS);

export function figureByName(name: string): FigureName | undefined {
  const figures = FIGURES.filter((figure) => figure !== 'stranger');
  return artCalled(phrasesOf(name), figures, FIGURE_SYNONYMS);
}

/** Beside a forest is more forest, but beside a kitchen is only a room of the same building. */
export function settingBeside(setting: Setting): Setting {
  const { openCountry, music } = SETTING_DEFAULTS[setting];
  if (openCountry || ['cave', 'cellar', 'crypt', 'garden', 'home'].includes(setting)) return setting;
  return music === 'starlight' ? 'spaceship' : music === 'playtime' ? 'corridor' : 'chamber';
}

/** Gives the name of the icon, in the icon set, for something so called. */
export type IconFinder = (name: string) => string | undefined;

type Entity = ThingData | CharacterData;

/** A fixed thing with no picture could not be seen or clicked. */
const PLACEHOLDER_ICON = 'red-question-mark';

/** It is empty where the loader's own choice will do. */
function guess(entity: Entity, findIcon: IconFinder): Pick<ThingData, 'art' | 'icon'> {
  const { name } = entity;
  if ('kind' in entity) return figureByName(name) || entity.proper ? {} : { icon: findIcon(name) };
  if (entity.door) return {};
  if (!entity.fixed) return iconByName(name) ? {} : { icon: findIcon(name) };
  const art = propByName(name);
  return art ? { art } : { icon: findIcon(name) ?? (defaultProp(entity) ? undefined : PLACEHOLDER_ICON) };
}

/**
 * Notes the things and characters before an edit.
 * @returns what to call after it, to picture those that it has made, renamed, fixed or loosed
 */
export function watchPictures(data: WorldData, findIcon: IconFinder): () => void {
  const entities = (): Entity[] => [...(data.things ?? []), ...(data.characters ?? [])];
  const before = new Map(entities().map((entity) => [entity, { ...entity }]));
  const isFixed = (entity: Entity): boolean => 'fixed' in entity && entity.fixed === true;
  return () => {
    for (const entity of entities()) {
      const old = before.get(entity);
      if (old && old.name === entity.name && isFixed(old) === isFixed(entity)) continue;
      const guessed = old && guess(old, findIcon);
      const hasGuessedIcon = entity.icon !== undefined && entity.icon === guessed?.icon;
      if (hasGuessedIcon) entity.icon = undefined;
      const wasCleared = old && isFixed(old) && isFixed(entity) && !hasGuessedIcon;
      if (!wasCleared && (entity.art ?? entity.icon ?? entity.picture) === undefined)
        Object.assign(entity, guess(entity, findIcon));
    }
  };
}
