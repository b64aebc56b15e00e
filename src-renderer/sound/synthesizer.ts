import { afterPaint } from '../dom/afterPaint';
import type { Tone } from './tones';

const LOUDNESS = 0.22;
const SILENT = 0.0001;
const ATTACK_SECONDS = 0.008;
/** Long enough that steady play does not wake the audio device for each step. */
const SLEEP_AFTER_MS = 2500;

/** Makes sounds with Web Audio. It opens the audio device for the first sound, and lets it sleep between them. */
export class Synthesizer {
  #context: AudioContext | undefined;
  #noise: AudioBuffer | undefined;
  #suspendTimer: ReturnType<typeof setTimeout> | undefined;

  play(tones: readonly Tone[]): void {
    if (tones.length === 0) return;
    afterPaint(() => {
      const context = (this.#context ??= new AudioContext());
      if (context.state === 'suspended') void context.resume();
      for (const tone of tones) this.#playTone(context, tone);
      clearTimeout(this.#suspendTimer);
      this.#suspendTimer = setTimeout(() => void context.suspend(), SLEEP_AFTER_MS);
    });
  }

  #playTone(context: AudioContext, { wave, pitch, to = pitch, delay = 0, length, volume }: Tone): void {
    const start = context.currentTime + delay;
    const end = start + length;
    const node = wave === 'noise' ? new BiquadFilterNode(context) : new OscillatorNode(context, { type: wave });
    node.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(to, end);

    const envelope = new GainNode(context, { gain: SILENT });
    envelope.gain
      .setValueAtTime(SILENT, start)
      .linearRampToValueAtTime(volume * LOUDNESS, start + ATTACK_SECONDS)
      .exponentialRampToValueAtTime(SILENT, end);
    node.connect(envelope).connect(context.destination);

    const source = node instanceof OscillatorNode ? node : this.#noiseSource(context, node);
    source.start(start);
    source.stop(end);
  }

  #noiseSource(context: AudioContext, filter: AudioNode): AudioBufferSourceNode {
    if (!this.#noise) {
      this.#noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
      this.#noise.copyToChannel(
        Float32Array.from({ length: context.sampleRate }, () => Math.random() * 2 - 1),
        0,
      );
    }
    const source = new AudioBufferSourceNode(context, { buffer: this.#noise });
    source.connect(filter);
    return source;
  }
}
