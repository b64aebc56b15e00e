// An icon of the icon set is asked for as a picture file is, under a key that no file can have.

const PREFIX = 'icon:';

export const iconKey = (name: string): string => PREFIX + name;

/** Nothing for the key of a picture file. */
export const iconNameIn = (key: string): string | undefined =>
  key.startsWith(PREFIX) ? key.slice(PREFIX.length) : undefined;
