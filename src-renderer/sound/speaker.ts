import { afterPaint } from '../parts/afterPaint';
import type { Voice } from './cues';

const LOUDNESS = 0.22;
const SILENT = 0.0001;
const ATTACK_SECONDS = 0.008;
/** Long enough that steady play does not wake the audio device for each step. */
const SLEEP_AFTER_MS = 2500;

/** Makes sounds with Web Audio. It opens the audio device for the first sound, and lets it sleep between them. */
export class Speaker {
  #context: AudioContext | undefined;
  #noise: AudioBuffer | undefined;
  #sleeper: ReturnType<typeof setTimeout> | undefined;

  play(voices: readonly Voice[]): void {
    if (voices.length === 0) return;
    afterPaint(() => {
      const context = (this.#context ??= new AudioContext());
      if (context.state === 'suspended') void context.resume();
      for (const voice of voices) this.#sound(context, voice);
      clearTimeout(this.#sleeper);
      this.#sleeper = setTimeout(() => void context.suspend(), SLEEP_AFTER_MS);
    });
  }

  #sound(context: AudioContext, { wave, pitch, to = pitch, delay = 0, length, volume }: Voice): void {
    const start = context.currentTime + delay;
    const end = start + length;
    const tone = wave === 'noise' ? new BiquadFilterNode(context) : new OscillatorNode(context, { type: wave });
    tone.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(to, end);

    const envelope = new GainNode(context, { gain: SILENT });
    envelope.gain
      .setValueAtTime(SILENT, start)
      .linearRampToValueAtTime(volume * LOUDNESS, start + ATTACK_SECONDS)
      .exponentialRampToValueAtTime(SILENT, end);
    tone.connect(envelope).connect(context.destination);

    const source = tone instanceof OscillatorNode ? tone : this.#hiss(context, tone);
    source.start(start);
    source.stop(end);
  }

  #hiss(context: AudioContext, filter: AudioNode): AudioBufferSourceNode {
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
