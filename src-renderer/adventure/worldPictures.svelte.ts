import type { AdventureView } from '../../src-main/engine/adventure/view/view';
import { bridge } from '../state/bridge';
import { heldBy } from './things';

/** The pictures that a world brings itself, fetched as they come into view. */
export class WorldPictures {
  /** Data URLs by key. */
  urls: Readonly<Record<string, string>> = $state.raw({});
  readonly #asked: string[] = [];

  fetchFor(view: AdventureView): void {
    const things = [...view.items, ...view.fixtures, ...view.bag];
    const mapped = view.map.flatMap((room) => [...room.items, ...room.characters]);
    for (const { picture } of [view.room, ...things, ...heldBy(things), ...view.characters, ...mapped]) {
      if (picture === undefined || this.#asked.includes(picture)) continue;
      this.#asked.push(picture);
      void bridge.call('picture', picture).then((url) => {
        if (url) this.urls = { ...this.urls, [picture]: url };
      });
    }
  }
}
