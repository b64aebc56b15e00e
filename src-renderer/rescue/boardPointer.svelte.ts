import type { ClickAction, ClickPreview } from '../../src-main/engine/maze/clickPreview';
import type { Square } from '../../src-main/engine/maze/view';
import { keyOf } from '../maze/geometry';
import { bridge } from '../state/bridge';

/** The square that the mouse or the keyboard's cursor is on, and what choosing it would do. */
export class BoardPointer {
  /** Set while the arrows survey the board instead of walking. */
  cursor: Square | undefined = $state.raw();
  preview: (ClickPreview & { readonly square: Square }) | undefined = $state.raw();
  #action: ClickAction = $state('walk');
  #square: Square | undefined;
  #isAsking = false;
  #isStale = false;

  constructor(private readonly send: (line: string) => void) {}

  get action(): ClickAction {
    return this.#action;
  }

  set action(action: ClickAction) {
    if (action === this.#action) return;
    this.#action = action;
    void this.#refresh();
  }

  hover(square: Square | undefined): void {
    if (!this.cursor && (square && keyOf(square)) !== (this.#square && keyOf(this.#square))) this.#pointAt(square);
  }

  /** A finger cannot hover, so its first tap on a square previews and its second chooses. */
  tap(square: Square): void {
    if (this.#square && keyOf(this.#square) === keyOf(square)) void this.choose(square);
    else this.hover(square);
  }

  survey(square: Square): void {
    this.cursor = square;
    this.#pointAt(square);
  }

  async choose(square: Square): Promise<void> {
    if (this.#action === 'walk') return this.send(`go to ${square.row + 1} ${square.column + 1}`);
    const { command } = await bridge.call('previewClick', square, 'bomb');
    if (command) this.send(command);
  }

  reset(): void {
    this.cursor = undefined;
    this.#action = 'walk';
    this.#pointAt(undefined);
  }

  #pointAt(square: Square | undefined): void {
    this.#square = square;
    if (!square) this.preview = undefined;
    void this.#refresh();
  }

  /** One question at a time, so that a sweep across a large maze leaves no backlog. */
  async #refresh(): Promise<void> {
    this.#isStale = true;
    if (this.#isAsking) return;
    this.#isAsking = true;
    try {
      for (let square = this.#square; square && this.#isStale; square = this.#square) {
        this.#isStale = false;
        const preview = await bridge.call('previewClick', square, this.#action);
        if (!this.#isStale) this.preview = { ...preview, square };
      }
    } finally {
      this.#isAsking = false;
    }
  }
}
