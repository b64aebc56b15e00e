// The edits that move something about in a picture, whether a room's or a beat's.

import type { BeatSpot } from '../../../src-main/engine/adventure/model/moment';
import type { ConditionsData } from '../../../src-main/engine/adventure/loader/schema';
import type { DataPath } from '../../../src-main/engine/authoring/world/worldEdit';
import type { Sprite } from '../../art/room/sprite';
import type { EditorState } from '../editorState.svelte';

export type SpotData = BeatSpot & { readonly when?: ConditionsData };
export type SpotKeys = Partial<Record<keyof SpotData, unknown>>;

/** Something in the picture that can be given a spot. */
export interface Placeable {
  /** Its key in the `staging`. */
  readonly key: string;
  readonly label: string;
  readonly sprite: Sprite;
  /** Where the world defines it. A prop has no more than its name in a list. */
  readonly path: DataPath;
}

const RANGES = { x: [-25, 125], y: [0, 100], size: [0.2, 3], tilt: [-180, 180] } as const;

/** Each number is held within what the loader takes. */
export function withKeys(spot: SpotData | undefined, keys: SpotKeys): SpotData {
  const changed: Record<string, unknown> = { ...spot, ...keys };
  for (const [key, [least, most]] of Object.entries(RANGES)) {
    const value = changed[key];
    if (typeof value === 'number') changed[key] = Math.round(Math.max(least, Math.min(most, value)) * 100) / 100;
  }
  return Object.fromEntries(Object.entries(changed).filter(([, value]) => value !== undefined));
}

export abstract class Arrangement {
  constructor(protected readonly editor: EditorState) {}

  placeables(sprites: readonly Sprite[]): Placeable[] {
    const all = sprites.flatMap((sprite) => this.placeableOf(sprite) ?? []);
    return all.filter(({ key }, at) => all.findIndex((other) => other.key === key) === at);
  }

  /** Steps with the same `group` are undone as one. */
  place(key: string, keys: SpotKeys, group?: string): Promise<boolean> {
    const path = this.spotPath(key);
    return this.editor.set(path, this.tidied(withKeys(this.editor.valueAt(path), keys)), 'arranging a picture', group);
  }

  abstract remove(placeable: Placeable): Promise<unknown>;

  protected tidied(spot: SpotData): SpotData {
    return spot;
  }

  protected abstract spotPath(key: string): DataPath;

  protected abstract placeableOf(sprite: Sprite): Placeable | undefined;
}

export const firstName = (key: string): string => key.split(',')[0].trim();
