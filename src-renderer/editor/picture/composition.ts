// The edits that put something into a room's picture, move it there, and take it out.

import type { RoomData } from '../../../src-main/engine/adventure/loader/schema';
import type { Prop } from '../../../src-main/engine/adventure/model/artNames';
import type { DataPath } from '../../../src-main/engine/authoring/world/worldEdit';
import { PROP_ART } from '../../art/props';
import type { Sprite } from '../../art/room/sprite';
import type { PictureKind } from '../../pickers/pictureChoice';
import type { EditorState } from '../editorState.svelte';
import { spaced } from '../options';

/** What the palette offers: one of our drawings, or something that the world has already. */
export type Offer = { readonly kind: PictureKind; readonly art: string } | { readonly path: DataPath };

type SpotKeys = { x?: number; y?: number; size?: number; facing?: string; on?: unknown; when?: unknown };

/** Something in the picture that can be given a spot. */
export interface Placeable {
  /** Its key in the room's `staging`. */
  readonly key: string;
  readonly label: string;
  readonly sprite: Sprite;
  /** Where the world defines it. A prop has no more than its name in a list. */
  readonly path: DataPath;
}

export class Composition {
  #steps = 0;

  constructor(
    private readonly editor: EditorState,
    private readonly index: number,
  ) {}

  private get room(): RoomData {
    return this.editor.data.rooms[this.index];
  }

  /** An exit to the east or west, a lamp on the wall and what a holder holds have places of their own. */
  placeables(sprites: readonly Sprite[]): Placeable[] {
    const all = sprites.flatMap((sprite) => this.placeableOf(sprite) ?? []);
    return all.filter(({ key }, at) => all.findIndex((other) => other.key === key) === at);
  }

  spotOf(key: string): SpotKeys {
    return this.editor.valueAt(this.spotPath(key)) ?? {};
  }

  /** Steps with the same `group` are undone as one. */
  place(key: string, keys: SpotKeys, group?: string): Promise<boolean> {
    const within = (value: number | undefined, least: number, most: number): number | undefined =>
      value === undefined ? undefined : Math.round(Math.max(least, Math.min(most, value)) * 100) / 100;
    const { x, y, size, ...rest } = { ...this.spotOf(key), ...keys };
    const spot = {
      ...rest,
      x: within(x, -25, 125),
      y: within(y, 0, 100),
      size: size === 1 ? undefined : within(size, 0.2, 3),
    };
    return this.editor.set(this.spotPath(key), spot, 'arranging a picture', group);
  }

  /** With no spot, the game finds a place for it. @returns its key */
  async add(offer: Offer, spot?: SpotKeys): Promise<string | undefined> {
    const { editor, room } = this;
    const group = `adding to room ${this.index} at ${editor.snapshot.revision} ${this.#steps++}`;
    let key: string | undefined;
    if ('path' in offer) {
      const changes = [{ path: [...offer.path, 'in'], value: room.id }, { path: [...offer.path, 'worn'] }];
      const isMoved = await editor.edit({ kind: 'change', label: 'arranging a picture', changes }, group);
      key = isMoved ? String(editor.valueAt([...offer.path, 'id'])) : undefined;
    } else {
      const { kind, art } = offer;
      const section = kind === 'character' ? 'characters' : 'things';
      // Furniture is made a thing and not a bare prop, so that it answers to its name and can be used in a puzzle.
      const furniture = kind === 'fixture' && {
        fixed: true,
        ...(PROP_ART[art as Prop].opens && { container: true, open: false }),
      };
      const edit = { kind: 'add', section, name: spaced(art), keys: { in: room.id, art, ...furniture } } as const;
      key = (await editor.editInPlace(edit, group)) ? String(editor.data[section]?.at(-1)?.id) : undefined;
    }
    if (key && spot) await this.place(key, { ...spot, on: undefined }, group);
    return key;
  }

  remove({ key, label, path }: Placeable): Promise<unknown> {
    if (path[2] !== 'art') return this.editor.askToDelete(path, `“${label}”`);
    const changes = [{ path }, { path: ['rooms', this.index, 'art', 'staging', key] }];
    return this.editor.edit({ kind: 'change', label: 'arranging a picture', changes });
  }

  /** Of a list of spots, the one for when no condition holds. */
  private spotPath(key: string): DataPath {
    const path = ['rooms', this.index, 'art', 'staging', key];
    const spots = this.editor.valueAt<SpotKeys | SpotKeys[]>(path);
    if (!Array.isArray(spots)) return path;
    const usual = spots.findIndex(({ when }) => !when);
    return [...path, usual < 0 ? spots.length : usual];
  }

  private placeableOf(sprite: Sprite): Placeable | undefined {
    const { exit, noun, name } = sprite;
    const here = ['rooms', this.index];
    if (exit) {
      const key = exit.direction;
      return key === 'east' || key === 'west'
        ? undefined
        : { key, label: `the way ${key}`, sprite, path: [...here, 'exits', key] };
    }
    const prop = this.room.art?.props?.findIndex((each) => spaced(each) === name) ?? -1;
    if (name)
      return prop < 0
        ? undefined
        : { key: String(this.room.art?.props?.[prop]), label: name, sprite, path: [...here, 'art', 'props', prop] };
    const entity = this.editor.entitiesIn(this.room.id).find(({ id }) => id === noun?.id);
    if (entity) return { key: entity.id, label: entity.name, sprite, path: entity.path };
    const detail = Object.keys(this.room.details ?? {}).find((key) => `${this.room.id}/${firstName(key)}` === noun?.id);
    return detail === undefined
      ? undefined
      : { key: firstName(detail), label: firstName(detail), sprite, path: [...here, 'details', detail] };
  }
}

export const firstName = (key: string): string => key.split(',')[0].trim();
