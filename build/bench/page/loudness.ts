// Runs in a browser: renders each sound offline, at full volume, and measures it.
import { BEAT_SOUNDS } from '../../../src-main/engine/adventure/model/soundNames';
import { AMBIENCE_SCORES } from '../../../src-renderer/sound/ambiences';
import { tonesOfSound } from '../../../src-renderer/sound/beatSounds';
import { EFFECTS_GAIN, tonesForReply } from '../../../src-renderer/sound/effects';
import { LOOP_START, recordAmbience, recordTheme } from '../../../src-renderer/sound/recording';
import { THEME_SCORES } from '../../../src-renderer/sound/themes';
import { schedule, type Tone } from '../../../src-renderer/sound/tone';
import type { Measurement, Measurements } from '../sound';

const RATE = 48_000;

/** The two filters of ITU-R BS.1770, whose coefficients are for this rate. */
const K_WEIGHTING = [
  {
    feedforward: [1.53512485958697, -2.69169618940638, 1.19839281085285],
    feedback: [1, -1.69065929318241, 0.73248077421585],
  },
  { feedforward: [1, -2, 1], feedback: [1, -1.99004745483398, 0.99007225036621] },
];

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
const peakOf = (samples: Float32Array): number => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

/** Integrated loudness in LUFS, gated as BS.1770 says. */
async function loudnessOf(buffer: AudioBuffer): Promise<number> {
  const context = new OfflineAudioContext(1, Math.round(buffer.duration * RATE), RATE);
  const source = new AudioBufferSourceNode(context, { buffer });
  K_WEIGHTING.reduce<AudioNode>((node, filter) => node.connect(new IIRFilterNode(context, filter)), source).connect(
    context.destination,
  );
  source.start();
  const samples = (await context.startRendering()).getChannelData(0);
  const powers: number[] = [];
  for (let start = 0; start + RATE * 0.4 <= samples.length; start += RATE * 0.1)
    powers.push(
      samples.subarray(start, start + RATE * 0.4).reduce((sum, sample) => sum + sample ** 2, 0) / (RATE * 0.4),
    );
  const lufs = (power: number): number => -0.691 + 10 * Math.log10(power);
  const audible = powers.filter((power) => lufs(power) > -70);
  const gate = mean(audible) / 10;
  return lufs(mean(audible.filter((power) => power > gate)));
}

/** The step from its last sample to what follows, as a share of the largest step within it. Above 1 is a click. */
function seamOf(samples: Float32Array, next: number): number {
  const steps = samples.map((sample, index) => (index ? sample - samples[index - 1] : 0));
  return Math.abs(samples[samples.length - 1] - next) / peakOf(steps);
}

async function measure(name: string, record: () => Promise<AudioBuffer>, loops = false): Promise<Measurement> {
  const started = performance.now();
  const buffer = await record();
  const renderMs = performance.now() - started;
  const samples = buffer.getChannelData(0);
  const seam = seamOf(samples, loops ? samples[LOOP_START * buffer.sampleRate] : 0);
  return { name, seconds: buffer.duration, renderMs, peak: peakOf(samples), loudness: await loudnessOf(buffer), seam };
}

function record(seconds: number, play: (output: AudioNode) => void): Promise<AudioBuffer> {
  const context = new OfflineAudioContext(1, seconds * RATE, RATE);
  play(context.destination);
  return context.startRendering();
}

function measureEffect(name: string, tones: readonly Tone[]): Promise<Measurement> {
  const play = (output: AudioNode): void =>
    tones.forEach((tone) => schedule({ ...tone, volume: tone.volume * EFFECTS_GAIN }, output));
  return measure(name, () => record(6, play));
}

const BUSY_TURNS = {
  adventure: ['moved', 'picked', 'dropped', 'opened', 'beaten', 'heard', 'stolen', 'scored', 'changed', 'light'].map(
    (kind) => ({ kind }),
  ),
  maze: [
    ...['walked', 'pushed', 'warped', 'lit', 'gathered', 'freed'].map((kind) => ({ kind })),
    ...[0, 1, 2, 3, 4, 5].map((wave) => ({ kind: 'exploded', wave })),
    { kind: 'ended', status: 'won' },
  ],
};

export async function measureAll(): Promise<Measurements> {
  const [themes, ambiences, effects, beats]: Measurement[][] = [[], [], [], []];
  for (const [name, score] of Object.entries(THEME_SCORES)) themes.push(await measure(name, () => recordTheme(score)));
  for (const [name, score] of Object.entries(AMBIENCE_SCORES))
    ambiences.push(await measure(name, () => recordAmbience(score), true));
  for (const [name, events] of Object.entries(BUSY_TURNS)) {
    const tones = tonesForReply({ events } as Parameters<typeof tonesForReply>[0], name === 'maze');
    effects.push(await measureEffect(name, tones));
  }
  for (const name of BEAT_SOUNDS) beats.push(await measureEffect(name, tonesOfSound(name)));
  const sine = (output: AudioNode): void =>
    void schedule({ wave: 'sine', pitch: 997, sustain: 9, length: 10, volume: 1 }, output);
  return { themes, ambiences, effects, beats, fullScaleSine: await measure('sine', () => record(5, sine)) };
}
