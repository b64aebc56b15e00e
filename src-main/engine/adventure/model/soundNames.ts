// The sounds that a world can ask for by name. The window makes each.

// prettier-ignore
export const AMBIENCES = [
  'draught', 'wind', 'hearth', 'drips', 'clock', 'bubbling', 'birds', 'crickets', 'waves', 'rain', 'traffic', 'hum',
  'engine', 'none',
] as const;

// prettier-ignore
export const THEMES = [
  'storybook', 'quest', 'clockwork', 'caper', 'playtime', 'starlight', 'triumph', 'daybreak', 'farewell', 'long-night',
  'lament', 'music-box', 'none',
] as const;

// prettier-ignore
export const BEAT_SOUNDS = [
  'alarm', 'beep', 'bell', 'birdsong', 'boom', 'chain', 'chime', 'clatter', 'crow', 'gong', 'hiss', 'knock', 'pop', 'sneeze',
  'splash', 'whoosh',
] as const;

export type BeatSound = (typeof BEAT_SOUNDS)[number];
export type Ambience = (typeof AMBIENCES)[number];
export type Theme = (typeof THEMES)[number];
