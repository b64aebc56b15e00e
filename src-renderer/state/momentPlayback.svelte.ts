import type { BeatView } from '../../src-main/engine/adventure/view/momentView';
import type { Standing } from '../../src-main/engine/core/game';
import type { AnyEvent } from '../../src-main/engine/games';

/** Time to take in the picture, and then to read the words at some 200 a minute. */
const BEAT_MS = 1300;
const CHARACTER_MS = 50;
const SENTENCE_END = /[.!?…]["'”’)]*$/;

/** A reply's beats, shown one at a time. The game has moved on already, so stopping at any point loses nothing. */
export class MomentPlayback {
  index = $state(0);

  private constructor(
    readonly beats: readonly BeatView[],
    /** As it was before the reply, since the new score would give the outcome away. */
    readonly standing: Standing,
    private readonly onstop: (watched: string) => void,
  ) {}

  static of(
    events: readonly AnyEvent[],
    standing: Standing,
    onstop: (watched: string) => void,
  ): MomentPlayback | undefined {
    const beats = events.flatMap((event) => (event.kind === 'moment' ? event.beats : []));
    return beats.length > 0 ? new MomentPlayback(beats, standing, onstop) : undefined;
  }

  get beat(): BeatView {
    return this.beats[this.index];
  }

  /** The words of earlier beats that began the sentence which this one carries on. */
  get sentenceSoFar(): string {
    const earlier = this.beats.slice(0, this.index).map(({ text }) => text);
    return earlier.slice(earlier.findLastIndex((text) => SENTENCE_END.test(text)) + 1).join(' ');
  }

  get milliseconds(): number {
    const isLast = this.index === this.beats.length - 1;
    return BEAT_MS * (isLast ? 2 : 1) + this.beat.text.length * CHARACTER_MS;
  }

  readonly next = (): void => {
    if (this.index + 1 < this.beats.length) this.index += 1;
    else this.onstop(this.beats.map(({ text }) => text).join(' '));
  };

  readonly stop = (): void => this.onstop('');
}
