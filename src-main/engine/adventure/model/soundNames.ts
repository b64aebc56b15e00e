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

export type Ambience = (typeof AMBIENCES)[number];
export type Theme = (typeof THEMES)[number];
