import type { PictureView } from '../../../src-main/engine/adventure/view/momentView';
import type { AdventureView } from '../../../src-main/engine/adventure/view/view';
import { heldBy } from '../../adventure/things';
import type { PreviewedRoom } from '../../../src-main/engine/authoring/playtesting';
import { bridge } from '../../state/bridge';
import { shareUnchanged } from '../../state/shareUnchanged';
import type { EditorState } from '../editorState.svelte';

/** A room as the game would draw it, kept up with each edit. It is made while a component is being set up. */
export class RoomPreview {
  view: AdventureView | undefined = $state.raw();
  drawnSpots: PreviewedRoom['drawnSpots'] = {};

  constructor(editor: EditorState, index: () => number) {
    $effect(() => {
      let isLatest = true;
      void editor.snapshot.revision;
      void bridge.call('roomPreview', index()).then((room) => {
        if (!isLatest || !room) return;
        [this.view, this.drawnSpots] = [shareUnchanged(this.view, room.view), room.drawnSpots];
        fetchPicturesOf(editor, room.view);
      });
      return () => (isLatest = false);
    });
  }
}

export function fetchPicturesOf(editor: EditorState, { room, items, fixtures, characters }: PictureView): void {
  const things = [...items, ...fixtures];
  for (const { picture } of [room, ...things, ...heldBy(things), ...characters]) editor.fetchPicture(picture);
}
