// What a setting implies, where its author has not said otherwise.
import type { Light, Setting } from './artNames';

// prettier-ignore
const USUAL_LIGHT: Partial<Record<Setting, Light>> = {
  classroom: 'day', corridor: 'electric', laboratory: 'electric', shop: 'day', home: 'day', street: 'day', forest: 'day',
  shore: 'day', spaceship: 'electric', cockpit: 'electric', 'engine-room': 'electric', 'cargo-bay': 'electric',
  cabin: 'electric', planet: 'sunset',
};

export const usualLight = (setting: Setting): Light => USUAL_LIGHT[setting] ?? 'torch';

/** Its exits are paths, and not doors. */
export const isOpenCountry = (setting: Setting): boolean => ['street', 'forest', 'shore', 'planet'].includes(setting);
