import * as z from 'zod/mini';
import { GUIDE_MODES, type GuideMode } from '../../engine/session/reply';
import type { JsonFile } from './jsonFile';

/** In percent. */
export const TEXT_SIZE = { least: 80, usual: 100, most: 200 };

/** In percent. */
const volume = z.number().check(z.minimum(0), z.maximum(100));

export const settingsSchema = z.object({
  theme: z.enum(['dark', 'light', 'contrast']),
  textSize: z.number().check(z.minimum(TEXT_SIZE.least), z.maximum(TEXT_SIZE.most)),
  sound: z.boolean(),
  musicVolume: volume,
  ambienceVolume: volume,
  effectsVolume: volume,
  motion: z.enum(['system', 'full', 'reduced']),
  guide: z.enum(GUIDE_MODES),
});

export type Settings = Readonly<z.infer<typeof settingsSchema>>;

const DEFAULTS: Settings = {
  theme: 'dark',
  textSize: TEXT_SIZE.usual,
  sound: true,
  musicVolume: 75,
  ambienceVolume: 75,
  effectsVolume: 75,
  motion: 'system',
  guide: 'request',
};

/** The player's settings, shared by window and terminal. A value that makes no sense falls back alone. */
export class Preferences {
  onChange: ((settings: Settings) => void) | undefined;
  private current: Settings;

  constructor(private readonly file: JsonFile) {
    const stored = file.read();
    const valid = Object.entries(settingsSchema.shape).filter(([name, field]) => field.safeParse(stored[name]).success);
    this.current = { ...DEFAULTS, ...Object.fromEntries(valid.map(([name]) => [name, stored[name]])) };
  }

  get settings(): Settings {
    return this.current;
  }

  get guide(): GuideMode {
    return this.current.guide;
  }

  set guide(guide: GuideMode) {
    this.change({ guide });
  }

  change(change: Partial<Settings>): Settings {
    this.current = { ...this.current, ...change };
    this.file.update(change);
    this.onChange?.(this.current);
    return this.current;
  }
}
