/** Long enough that steady play does not wake the audio device for each step. */
const SLEEP_AFTER_MS = 2500;

/** A way to the speakers, with a volume of its own. It is opened for its first sound, and sleeps whenever none plays. */
export class Channel {
  #percent = 0;
  #gain: GainNode | undefined;
  #context: AudioContext | undefined;
  #playing = 0;
  #suspendTimer: ReturnType<typeof setTimeout> | undefined;

  /** @param latencyHint the later a sound may be heard, the less often the processor is woken to make it */
  constructor(private readonly latencyHint: AudioContextOptions['latencyHint']) {}

  get volume(): number {
    return this.#percent;
  }

  /** In per cent. Its square is nearer than a straight line to how loudness is heard. */
  set volume(percent: number) {
    this.#percent = percent;
    if (this.#gain) this.#gain.gain.value = (percent / 100) ** 2;
  }

  get input(): AudioNode {
    if (!this.#gain) {
      this.#context = new AudioContext({ latencyHint: this.latencyHint });
      this.#gain = new GainNode(this.#context);
      this.#gain.connect(this.#context.destination);
      this.volume = this.#percent;
    }
    return this.#gain;
  }

  resume(): void {
    if (this.#playing > 0) void this.#context?.resume();
  }

  stayAwakeFor(source: AudioScheduledSourceNode): void {
    clearTimeout(this.#suspendTimer);
    if (this.#playing++ === 0) this.resume();
    source.onended = () => {
      if (--this.#playing === 0) this.#suspendTimer = setTimeout(() => void this.#context?.suspend(), SLEEP_AFTER_MS);
    };
  }
}
