// The edits that put something into a room's picture, move it there, and take it out.

import type { RoomData } from '../../../src-main/engine/adventure/loader/schema';
import type { Prop } from '../../../src-main/engine/adventure/model/artNames';
import type { DataPath } from '../../../src-main/engine/authoring/world/worldEdit';
import { PROP_ART } from '../../art/props';
import type { Sprite } from '../../art/room/sprite';
import type { PictureKind } from '../../pickers/pictureChoice';
import type { EditorState } from '../editorState.svelte';
import { spaced } from '../options';
import { Arrangement, firstName, type Placeable, type SpotData, type SpotKeys, withKeys } from './arrangement';
import type { RoomPreview } from './roomPreview.svelte';

/** What a piece of furniture is added as: a thing, one of the room's `details`, or one of its `props`. */
export type FurnitureRole = 'thing' | 'detail' | 'prop';

/** What the palette offers: one of our drawings, or something that the world has already. */
export type Offer =
  { readonly kind: PictureKind; readonly art: string; readonly role?: FurnitureRole } | { readonly path: DataPath };

export class Composition extends Arrangement {
  #steps = 0;

  constructor(
    editor: EditorState,
    private readonly index: number,
    private readonly preview: RoomPreview,
  ) {
    super(editor);
  }

  private get room(): RoomData {
    return this.editor.data.rooms[this.index];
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
    } else if (offer.role === 'detail') {
      key = await this.addDetail(offer.art, group);
    } else if (offer.role === 'prop') {
      const props = [...new Set([...(room.art?.props ?? []), offer.art])];
      const isAdded = await editor.set(['rooms', this.index, 'art', 'props'], props, 'arranging a picture', group);
      key = isAdded ? offer.art : undefined;
    } else {
      const { kind, art } = offer;
      const section = kind === 'character' ? 'characters' : 'things';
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

  protected override tidied(spot: SpotData): SpotData {
    return spot.size === 1 ? withKeys(spot, { size: undefined }) : spot;
  }

  /** Of a list of spots, the one that is in the picture, or else a new one for when no condition holds. */
  protected spotPath(key: string): DataPath {
    const path = ['rooms', this.index, 'art', 'staging', key];
    const spots = this.editor.valueAt<SpotData | SpotData[]>(path);
    if (!Array.isArray(spots)) return path;
    const drawn = this.preview.drawnSpots[key] ?? -1;
    return [...path, drawn < 0 ? spots.length : drawn];
  }

  /** An exit to the east or west, a lamp on the wall and what a holder holds have places of their own. */
  protected placeableOf(sprite: Sprite): Placeable | undefined {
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

  private async addDetail(art: string, group: string): Promise<string | undefined> {
    const taken = Object.keys(this.room.details ?? {}).map(firstName);
    let name = spaced(art);
    for (let count = 2; taken.includes(name); count++) name = `${spaced(art)} ${count}`;
    const detail = { text: this.editor.choices.placeholders.thing, art };
    const isAdded = await this.editor.set(['rooms', this.index, 'details', name], detail, `adding “${name}”`, group);
    return isAdded ? name : undefined;
  }
}
