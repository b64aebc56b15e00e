import type { DataPath } from '../../../src-main/engine/authoring/world/worldEdit';
import type { Sprite } from '../../art/room/sprite';
import type { EditorState } from '../editorState.svelte';
import { Arrangement, type Placeable } from './arrangement';
import type { Stageable } from './stageables';

/** What is moved in a beat's picture is moved for that beat alone. */
export class BeatArrangement extends Arrangement {
  constructor(
    editor: EditorState,
    private readonly beat: DataPath,
    private readonly stageables: readonly Stageable[],
  ) {
    super(editor);
  }

  remove({ key }: Placeable): Promise<boolean> {
    return this.place(key, { hidden: true });
  }

  protected spotPath(key: string): DataPath {
    return [...this.beat, 'staging', key];
  }

  /** A detail's id is its room's and then its first name. */
  protected placeableOf(sprite: Sprite): Placeable | undefined {
    const id = sprite.name ? undefined : (sprite.noun?.id ?? sprite.key).replace(/^.*?\//, '');
    const found = this.stageables.find(({ value }) => value === id);
    return found && { key: found.value, label: found.label, sprite, path: this.spotPath(found.value) };
  }
}
