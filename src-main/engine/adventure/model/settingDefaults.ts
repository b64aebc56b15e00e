// What a setting implies, where its author has not said otherwise.
import type { EndingScene, Light, Setting } from './artNames';
import type { Ambience, Theme } from './soundNames';

interface SettingDefaults {
  readonly light: Light;
  readonly ambience: Ambience;
  /** Of a world that starts here. */
  readonly music: Theme;
  /** Its exits are paths, and not doors. */
  readonly openCountry?: boolean;
}

const castle = (ambience: Ambience): SettingDefaults => ({ light: 'torch', ambience, music: 'quest' });
const town = (light: Light, ambience: Ambience): SettingDefaults => ({ light, ambience, music: 'playtime' });
const outdoors = (ambience: Ambience): SettingDefaults => ({ ...town('day', ambience), openCountry: true });
const ship = (ambience: Ambience): SettingDefaults => ({ light: 'electric', ambience, music: 'starlight' });

export const SETTING_DEFAULTS: Record<Setting, SettingDefaults> = {
  hall: castle('draught'),
  chamber: castle('draught'),
  cellar: castle('drips'),
  crypt: castle('drips'),
  library: castle('clock'),
  workshop: castle('hearth'),
  kitchen: castle('bubbling'),
  stairwell: castle('draught'),
  attic: castle('wind'),
  cave: castle('drips'),
  glasshouse: castle('birds'),
  courtyard: castle('birds'),
  garden: castle('birds'),
  rooftop: castle('wind'),
  gallery: castle('draught'),
  bedroom: castle('clock'),
  observatory: castle('wind'),
  belfry: castle('wind'),
  gatehouse: castle('birds'),
  armoury: castle('draught'),
  approach: castle('birds'),
  rotunda: castle('drips'),
  classroom: town('day', 'clock'),
  corridor: town('electric', 'hum'),
  laboratory: town('electric', 'bubbling'),
  shop: town('day', 'traffic'),
  home: town('day', 'clock'),
  street: outdoors('traffic'),
  forest: outdoors('birds'),
  shore: outdoors('waves'),
  spaceship: ship('hum'),
  cockpit: ship('hum'),
  'engine-room': ship('engine'),
  'cargo-bay': ship('engine'),
  cabin: ship('hum'),
  planet: { light: 'sunset', ambience: 'wind', music: 'starlight', openCountry: true },
};

const WALLED_BUT_OPEN: readonly Setting[] = ['courtyard', 'garden', 'rooftop', 'approach'];

export function isOpenAir(setting: Setting): boolean {
  return SETTING_DEFAULTS[setting].openCountry ?? WALLED_BUT_OPEN.includes(setting);
}

export function usualAmbience(setting: Setting, light: Light): Ambience {
  const { ambience } = SETTING_DEFAULTS[setting];
  return ambience === 'birds' && !['day', 'dawn', 'sunset'].includes(light) ? 'crickets' : ambience;
}

/** @param start the setting that the world starts in. Only one that starts in a castle ends in front of one. */
export function usualEndingArt(start: Setting, result: 'won' | 'lost' | 'dead'): EndingScene {
  const { music } = SETTING_DEFAULTS[start];
  if (music === 'starlight') return result === 'won' ? 'lift-off' : 'adrift';
  if (result === 'dead') return 'grave';
  if (music === 'quest') return result === 'won' ? 'sunrise' : 'long-road';
  return result === 'won' ? 'new-day' : 'rainy-road';
}
