import type { ReplayFrame, ReplayOrigin } from '../../src-main/app/protocol/preview';
import { bridge } from './bridge';

/** An adventure's turn has words to be read. */
const TURN_MS = { maze: 320, adventure: 2400 };
export const SPEEDS: readonly number[] = [0.5, 1, 2, 4];

/** A list of commands being shown in place of the player's own game, which it never changes. */
export class ReplayViewer {
  /** How many of the commands have been played. */
  position = $state(0);
  frame: ReplayFrame | undefined = $state.raw();
  isPlaying = $state(false);
  speed = $state(1);
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly title: string,
    private readonly origin: ReplayOrigin,
    readonly commands: readonly string[],
  ) {
    this.play();
  }

  get isFinished(): boolean {
    return this.position === this.commands.length;
  }

  play(): void {
    this.isPlaying = true;
    void this.#show(this.isFinished || !this.frame ? 0 : this.position + 1);
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.isPlaying = false;
  }

  toggle(): void {
    if (this.isPlaying) this.pause();
    else this.play();
  }

  seek(position: number): void {
    this.pause();
    if (position >= 0 && position <= this.commands.length) void this.#show(position);
  }

  changeSpeed(by: 1 | -1): void {
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + by] ?? this.speed;
  }

  async #show(position: number): Promise<void> {
    const isNext = position === this.position + 1;
    this.position = position;
    const frame = await bridge.call('replayFrame', this.origin, this.commands.slice(0, position));
    if (position !== this.position) return;
    this.frame = isNext ? frame : { ...frame, events: [] };
    clearTimeout(this.#timer);
    if (this.isFinished) this.pause();
    if (this.isPlaying) this.#timer = setTimeout(() => this.#show(position + 1), TURN_MS[frame.view.kind] / this.speed);
  }
}
