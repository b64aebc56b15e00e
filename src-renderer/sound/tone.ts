import { seededRandom } from '../art/drawing/shapes';

/** One note or burst of noise. Times are in seconds, and pitches in hertz; for noise the pitch is a filter's. */
export interface Tone {
  /** A list is the strength of each harmonic. */
  readonly wave: 'sine' | 'triangle' | 'noise' | readonly number[];
  readonly pitch: number;
  /** The pitch that it slides to. */
  readonly to?: number;
  readonly delay?: number;
  readonly attack?: number;
  /** How long it stays at full volume before it dies away. */
  readonly sustain?: number;
  /** From its start until it is silent. */
  readonly length: number;
  readonly volume: number;
}

const SILENT = 0.0001;
const USUAL_ATTACK = 0.008;
export const NOISE_SECONDS = 8;
export const SAMPLE_RATE = 24_000;

let noise: AudioBuffer | undefined;

/** White noise that repeats, and is the same each time. */
export function noiseSource(context: BaseAudioContext): AudioBufferSourceNode {
  if (!noise) {
    const random = seededRandom('noise');
    noise = new AudioBuffer({ length: NOISE_SECONDS * SAMPLE_RATE, sampleRate: SAMPLE_RATE });
    const samples = noise.getChannelData(0);
    for (let index = 0; index < samples.length; index++) samples[index] = random() * 2 - 1;
  }
  return new AudioBufferSourceNode(context, { buffer: noise, loop: true });
}

const waves = new WeakMap<BaseAudioContext, Map<readonly number[], PeriodicWave>>();

/** A wave's tables take longer to make than all else in a note, so each is made once. */
function waveOf(context: BaseAudioContext, harmonics: readonly number[]): PeriodicWave {
  const known = waves.get(context) ?? new Map<readonly number[], PeriodicWave>();
  const wave = known.get(harmonics) ?? new PeriodicWave(context, { imag: [0, ...harmonics] });
  waves.set(context, known.set(harmonics, wave));
  return wave;
}

/** Has it sound, its delay after the context's present time. Gives the node that ends with it. */
export function schedule(tone: Tone, output: AudioNode): AudioScheduledSourceNode {
  const { wave, pitch, to, delay = 0, attack = USUAL_ATTACK, sustain = 0, length, volume } = tone;
  const { context } = output;
  const start = context.currentTime + delay;
  const end = start + length;
  const node =
    wave === 'noise'
      ? new BiquadFilterNode(context, { frequency: pitch })
      : new OscillatorNode(context, {
          frequency: pitch,
          ...(typeof wave === 'string' ? { type: wave } : { periodicWave: waveOf(context, wave) }),
        });
  if (to) node.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(to, end);

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, start + attack)
    .setValueAtTime(volume, start + attack + sustain)
    .exponentialRampToValueAtTime(volume * SILENT, end);
  node.connect(envelope).connect(output);

  const source = node instanceof OscillatorNode ? node : noiseSource(context);
  if (source instanceof AudioBufferSourceNode) {
    source.connect(node);
    source.start(start, delay % NOISE_SECONDS);
  } else source.start(start);
  source.stop(end);
  return source;
}
