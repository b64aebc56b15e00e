// The pictures that a world can ask for by name. The window has a drawing for each.

// prettier-ignore
export const SETTINGS = [
  'hall', 'chamber', 'cellar', 'crypt', 'library', 'workshop', 'kitchen', 'stairwell', 'attic', 'cave', 'glasshouse',
  'courtyard', 'garden', 'rooftop', 'gallery', 'bedroom', 'observatory', 'belfry', 'gatehouse', 'armoury',
  'classroom', 'corridor', 'laboratory', 'shop', 'home', 'street', 'forest', 'shore', 'spaceship', 'cockpit',
  'engine-room', 'cargo-bay', 'cabin', 'planet', 'approach', 'rotunda',
] as const;

export const LIGHTS = [
  'torch',
  'candle',
  'fire',
  'day',
  'moon',
  'magic',
  'gloom',
  'sunset',
  'electric',
  'alarm',
  'dawn',
] as const;

// prettier-ignore
export const PROPS = [
  'antenna', 'anvil', 'armchair', 'armour', 'banner', 'banquet', 'barred-window', 'barrels', 'bearskin', 'bed',
  'bell', 'bench', 'bicycle', 'bin', 'birdcage', 'black-bed', 'black-drapes', 'blackboard', 'boat', 'boiler',
  'bones', 'bookcase', 'boulder', 'brew', 'broken-cage', 'bunk', 'bus-stop', 'cabbages', 'campfire', 'candelabra',
  'car', 'card', 'cargo-pods', 'cart', 'cauldron', 'chains', 'chair', 'chandelier', 'chart', 'chest', 'chute',
  'cinders', 'clock', 'coal', 'coat-hook', 'cobwebs', 'coffin', 'computer', 'console', 'cooker', 'cot', 'counter',
  'crates', 'crocodile', 'crystals', 'cupboard', 'deckchair', 'desk', 'diagram', 'dish-cover', 'drapes', 'egg-nest',
  'empty-rack', 'escape-pod', 'feast', 'fireplace', 'floor-lamp', 'flower-box', 'flying-book', 'food-dispenser',
  'forge', 'fountain', 'fridge', 'funnel', 'fuse-box', 'gatepost', 'gears', 'giant-flower', 'giant-handbell',
  'globe', 'gorgon-tapestry', 'hanging-pan', 'henhouse', 'hook-tree', 'house-window', 'hydroponics', 'issue-desk',
  'keypad', 'lab-bench', 'lamp', 'lectern', 'lever', 'lighthouse', 'lockers', 'log', 'long-table', 'mirror',
  'monitor', 'nest', 'notice', 'noticeboard', 'open-coffin', 'palm', 'pans', 'parasol', 'pedestal', 'piano',
  'pillars', 'pilot-seat', 'pine', 'pipes', 'plants', 'plaque', 'porthole', 'portrait', 'postbox', 'pot-plant',
  'ragged-banner', 'range', 'reactor', 'retorts', 'ring-of-boots', 'rock-pool', 'rocket', 'rug', 'safe',
  'sandcastle', 'scales', 'school-desk', 'scorch-mark', 'shelves', 'sign', 'signpost', 'single-bed', 'sink', 'slate',
  'sleep-pod', 'smoking-boots', 'sofa', 'space-locker', 'spacesuit', 'speaking-tube', 'spout', 'star-window',
  'statues', 'straw', 'street-lamp', 'sunflowers', 'sunrise-table', 'sword-stand', 'table', 'tally', 'tapestry',
  'teleporter', 'telescope', 'television', 'tent', 'throne', 'ticketed-shelves', 'toadstools', 'tower',
  'trapdoor-rug', 'tree', 'vending-machine', 'vent', 'wall-clock', 'wall-tube', 'weapon-rack', 'well', 'whiteboard',
  'winch', 'window', 'window-box', 'workbench',
] as const;

/** The figures whose appearance a world can change. */
// prettier-ignore
export const PEOPLE = [
  'girl', 'boy', 'teenage-girl', 'teenage-boy', 'woman', 'man', 'old-woman', 'old-man', 'teacher', 'scientist',
  'caretaker', 'cook', 'police-officer', 'sailor', 'captain', 'engineer', 'astronaut',
] as const;

export const SKINS = ['light', 'tan', 'brown', 'dark'] as const;
export const HAIR_COLOURS = ['black', 'brown', 'blond', 'red', 'grey', 'white', 'blue', 'pink'] as const;
export const HAIRSTYLES = ['short', 'long', 'bob', 'curly', 'bun', 'ponytail', 'bunches', 'bald', 'headscarf'] as const;
// prettier-ignore
export const CLOTHES_COLOURS = [
  'red', 'orange', 'yellow', 'green', 'teal', 'blue', 'purple', 'pink', 'brown', 'black', 'white',
] as const;

// prettier-ignore
export const FIGURES = [
  'medusa', 'dracula', 'princess', 'wizard', 'butler', 'raven', 'cat', 'dragon', 'ghost', 'knight', 'gargoyle',
  'cockerel', 'stranger', 'robot', 'drone', 'alien', 'dog', 'songbird', ...PEOPLE,
] as const;

// prettier-ignore
export const ICONS = [
  'air-tank', 'apple', 'axe', 'backpack', 'ball', 'basket', 'battery', 'bell', 'bone', 'book', 'boots', 'bottle',
  'box', 'bread', 'broom', 'bucket', 'bundle', 'cake', 'candle', 'chalice', 'cheese', 'chip', 'cloak', 'cog', 'coin',
  'copper-key', 'crown', 'crystal', 'cup', 'dagger', 'diamond', 'duster', 'egg', 'feather', 'fish', 'flashlight',
  'flower', 'flute', 'gem', 'gloves', 'hammer', 'hat', 'helmet', 'honey', 'hook', 'hourglass', 'iron-key', 'jar',
  'key', 'keycard', 'label', 'lantern', 'lens', 'letter', 'lily', 'magnet', 'map', 'milk', 'mirror', 'orb', 'paper',
  'parcel', 'pencil', 'phone', 'potato', 'potion', 'ring', 'rope', 'sandwich', 'screwdriver', 'seeds', 'shell',
  'shield', 'shovel', 'silver-key', 'sock', 'spanner', 'spoon', 'sticker', 'stone', 'sword', 'tablet', 'tape',
  'tarnished-tray', 'teapot', 'tiara', 'tray', 'umbrella', 'violet', 'wand', 'worm',
] as const;

/** Any prop can be `changed`, or `bare` of its odds and ends. Each of the others belongs to a drawing or two. */
// prettier-ignore
export const POSES = [
  'changed', 'bare', 'aiming', 'arms-folded', 'baize', 'bolted', 'chute', 'crowing', 'drawbridge', 'drinking',
  'drooping', 'flying', 'glazed', 'grand', 'grieving', 'hatch', 'haunted', 'hiding', 'holding', 'iron', 'labelled',
  'lying', 'outdoors', 'perched', 'petrified', 'picked', 'plain', 'railings', 'reaching', 'recessed', 'reversed',
  'sawing', 'singing', 'sneezing', 'sniffing', 'sprinkled', 'startled', 'unlit', 'waving', 'wooden',
] as const;

export const MOTIONS = ['tremble', 'hop', 'sway', 'hover', 'swell'] as const;

export const ENDING_SCENES = [
  'sunrise',
  'new-day',
  'rainy-road',
  'long-road',
  'grave',
  'tower-at-dawn',
  'endless-night',
  'jar',
  'boots',
  'lift-off',
  'adrift',
  'cold-supper',
] as const;

export const EXIT_KINDS = ['door', 'arch', 'gate', 'stairs', 'ladder', 'hole', 'path'] as const;

export type Setting = (typeof SETTINGS)[number];
export type Light = (typeof LIGHTS)[number];
export type Prop = (typeof PROPS)[number];
export type FigureName = (typeof FIGURES)[number];
export type Person = (typeof PEOPLE)[number];
export type Figure = FigureName | { readonly person: Person; readonly appearance: Partial<Appearance> };
export type Icon = (typeof ICONS)[number];
export type ExitKind = (typeof EXIT_KINDS)[number];
export type Motion = (typeof MOTIONS)[number];
export type Pose = (typeof POSES)[number];
export type EndingScene = (typeof ENDING_SCENES)[number];

export interface Appearance {
  readonly skin: (typeof SKINS)[number];
  readonly hair: (typeof HAIR_COLOURS)[number];
  readonly hairstyle: (typeof HAIRSTYLES)[number];
  readonly clothes: (typeof CLOTHES_COLOURS)[number];
  readonly glasses?: boolean;
  readonly beard?: boolean;
}
