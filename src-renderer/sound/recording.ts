// Themes and ambiences are rendered ahead, on another thread. Playing one back costs far less than making it live.
import { seededRandom } from '../art/drawing/shapes';
import { LOOP_SECONDS, type AmbienceScore, type Drone } from './ambiences';
import { tonesOf, type Score } from './score';
import { NOISE_SECONDS, noiseSource, SAMPLE_RATE, schedule } from './tone';

/** Filters have settled by then, so an ambience ends as it was at this time, and loops back to it with no click. */
export const LOOP_START = 0.5;
const REVERB_SECONDS = 1.4;

function offlineContext(seconds: number, level: number): [OfflineAudioContext, GainNode] {
  const context = new OfflineAudioContext(1, Math.round(seconds * SAMPLE_RATE), SAMPLE_RATE);
  const output = new GainNode(context, { gain: 10 ** (level / 20) });
  output.connect(context.destination);
  return [context, output];
}

function startDrone({ wave, pitch, resonance = 0.7, volume, swell }: Drone, index: number, output: AudioNode): void {
  const { context } = output;
  const gain = new GainNode(context, { gain: volume });
  const node =
    wave === 'sine'
      ? new OscillatorNode(context, { frequency: pitch })
      : new BiquadFilterNode(context, { type: wave, frequency: pitch, Q: resonance });
  node.connect(gain).connect(output);
  if (node instanceof OscillatorNode) node.start();
  else {
    const noise = noiseSource(context);
    noise.connect(node);
    noise.start(0, (index * 2.5) % NOISE_SECONDS);
  }
  if (!swell) return;
  const [times, depth] = swell;
  const modulator = new OscillatorNode(context, { frequency: times / LOOP_SECONDS });
  modulator.connect(new GainNode(context, { gain: volume * depth })).connect(gain.gain);
  if (node instanceof BiquadFilterNode) {
    node.detune.automationRate = 'k-rate';
    modulator.connect(new GainNode(context, { gain: 700 * depth })).connect(node.detune);
  }
  modulator.start();
}

export function recordAmbience({ level, drones, tones }: AmbienceScore): Promise<AudioBuffer> {
  const [context, output] = offlineContext(LOOP_START + LOOP_SECONDS, level);
  drones.forEach((drone, index) => startDrone(drone, index, output));
  for (const tone of tones?.(seededRandom('ambience')) ?? [])
    schedule({ ...tone, delay: LOOP_START + (tone.delay ?? 0) }, output);
  return context.startRendering();
}

/** The echo of a hall: noise that dies away. */
function hall(context: BaseAudioContext): ConvolverNode {
  const buffer = context.createBuffer(1, REVERB_SECONDS * SAMPLE_RATE, SAMPLE_RATE);
  const [samples, random] = [buffer.getChannelData(0), seededRandom('hall')];
  for (let index = 0; index < samples.length; index++)
    samples[index] = (random() * 2 - 1) * 0.012 * Math.exp((-6 * index) / samples.length);
  return new ConvolverNode(context, { buffer, disableNormalization: true });
}

export function recordTheme(score: Score): Promise<AudioBuffer> {
  const tones = tonesOf(score);
  const end = Math.max(...tones.map(({ delay = 0, length }) => delay + length));
  const [context, output] = offlineContext(end + REVERB_SECONDS / 2, score.level);
  output.connect(hall(context)).connect(context.destination);
  for (const tone of tones) schedule(tone, output);
  return context.startRendering();
}
