// The pictures that a world can ask for by name. The window has a drawing for each.

// prettier-ignore
export const SETTINGS = [
  'hall', 'chamber', 'cellar', 'crypt', 'library', 'workshop', 'kitchen', 'stairwell', 'attic', 'cave',
  'glasshouse', 'courtyard', 'garden', 'rooftop', 'gallery', 'bedroom', 'observatory', 'belfry', 'gatehouse',
  'armoury',
] as const;

export const LIGHTS = ['torch', 'candle', 'fire', 'day', 'moon', 'magic', 'gloom'] as const;

// prettier-ignore
export const PROPS = [
  'anvil', 'armour', 'banner', 'banquet', 'barred-window', 'barrels', 'bearskin', 'bed', 'bell', 'birdcage',
  'black-bed', 'black-drapes', 'blackboard', 'boat', 'boiler', 'bones', 'bookcase', 'brew', 'broken-cage', 'cabbages',
  'candelabra', 'cart', 'cauldron', 'chains', 'chair', 'chandelier', 'chart', 'chest', 'chute', 'cinders', 'clock',
  'coal', 'coat-hook', 'cobwebs', 'coffin', 'cot', 'crates', 'crocodile', 'cupboard', 'deckchair', 'desk', 'diagram',
  'drapes', 'empty-rack', 'feast', 'fireplace', 'flying-book', 'forge', 'fountain', 'funnel', 'gears', 'giant-flower',
  'gorgon-tapestry', 'hanging-pan', 'henhouse', 'hook-tree', 'lamp', 'lectern', 'lever', 'mirror', 'nest',
  'open-coffin', 'pedestal', 'pillars', 'pipes', 'plants', 'plaque', 'porthole', 'portrait', 'ragged-banner', 'range',
  'retorts', 'rug', 'safe', 'scales', 'scorch-mark', 'shelves', 'sign', 'slate', 'smoking-boots', 'speaking-tube',
  'spout', 'statues', 'straw', 'sword-stand', 'table', 'tally', 'tapestry', 'telescope', 'throne', 'tower', 'tree',
  'weapon-rack', 'well', 'winch', 'window', 'window-box',
] as const;

// prettier-ignore
export const FIGURES = [
  'medusa', 'dracula', 'princess', 'wizard', 'butler', 'raven', 'cat', 'dragon', 'ghost', 'knight', 'gargoyle',
  'cockerel', 'stranger',
] as const;

// prettier-ignore
export const ICONS = [
  'apple', 'axe', 'basket', 'bell', 'bone', 'book', 'boots', 'bottle', 'box', 'bread', 'broom', 'bucket', 'bundle',
  'cake', 'candle', 'chalice', 'cheese', 'cloak', 'cog', 'coin', 'crown', 'cup', 'dagger', 'diamond', 'egg',
  'feather', 'fish', 'flower', 'flute', 'gem', 'gloves', 'hammer', 'hat', 'honey', 'hook', 'hourglass', 'jar', 'key',
  'label', 'lantern', 'lens', 'letter', 'magnet', 'map', 'milk', 'mirror', 'orb', 'paper', 'parcel', 'potion', 'ring',
  'rope', 'seeds', 'shield', 'shovel', 'sock', 'spoon', 'stone', 'sword', 'tarnished-tray', 'teapot', 'tray',
  'umbrella', 'violet', 'wand', 'worm',
] as const;

/** Any prop can be `changed`, or `bare` of its odds and ends. Each of the others belongs to a drawing or two. */
// prettier-ignore
export const POSES = [
  'changed', 'bare', 'aiming', 'arms-folded', 'drinking', 'drooping', 'labelled', 'lying', 'perched', 'picked',
  'sprinkled',
] as const;

export const ENDING_SCENES = ['sunrise', 'long-road', 'grave', 'tower-at-dawn', 'endless-night', 'jar'] as const;

export const EXIT_KINDS = ['door', 'arch', 'gate', 'stairs', 'ladder', 'hole', 'path'] as const;

export type Setting = (typeof SETTINGS)[number];
export type Light = (typeof LIGHTS)[number];
export type Prop = (typeof PROPS)[number];
export type Figure = (typeof FIGURES)[number];
export type Icon = (typeof ICONS)[number];
export type ExitKind = (typeof EXIT_KINDS)[number];
export type Pose = (typeof POSES)[number];
export type EndingScene = (typeof ENDING_SCENES)[number];
