import type { BeatSound } from '../../src-main/engine/adventure/model/soundNames';
import type { BeatView } from '../../src-main/engine/adventure/view/momentView';
import { seededRandom, times } from '../art/drawing/shapes';
import { birdCall } from './ambiences';
import type { Tone } from './tone';

const REEDY = [0.5, 1, 0.8, 0.45, 0.3, 0.15];
const random = seededRandom('beats');

const held = (wave: Tone['wave'], pitch: number, to: number, delay: number, sustain: number): Tone => ({
  wave,
  pitch,
  to,
  delay,
  attack: 0.02,
  sustain,
  length: sustain + 0.16,
  volume: 1,
});

const burst = (pitch: number, to: number, delay: number, attack: number, length: number, volume = 1): Tone => ({
  wave: 'noise',
  pitch,
  to,
  delay,
  attack,
  length,
  volume,
});

/** Metal rings at pitches that are not whole multiples of its lowest, and the higher ones die first. */
const struck = (pitch: number, length: number, delay = 0): Tone[] =>
  [1, 2.02, 2.76, 5.4].map((ratio, index) => ({
    wave: 'sine',
    pitch: pitch * ratio,
    delay,
    attack: 0.002,
    length: length / (1 + index / 2),
    volume: 1 / (1 + index),
  }));

/** Each level is in decibels, and brings its sound to the loudness of the rest. */
export const BEAT_SOUND_SCORES: Record<BeatSound, { readonly level: number; readonly tones: readonly Tone[] }> = {
  alarm: { level: -16.1, tones: times(4, (index) => held([1, 0, 0.3], 520, 860, index * 0.45, 0.3)) },
  beep: {
    level: -13.9,
    tones: [880, 660, 1320].map((pitch, index) => held([1, 0, 0.2], pitch, pitch, index * 0.13, 0.06)),
  },
  bell: { level: -10.1, tones: [...struck(1568, 2.4), ...struck(1568, 2.6, 0.17)] },
  birdsong: { level: 10.8, tones: times(5, (index) => birdCall(index * 0.55, random)).flat() },
  boom: {
    level: 3.1,
    tones: [burst(600, 120, 0, 0.008, 2.2), { wave: 'sine', pitch: 110, to: 40, length: 1.4, volume: 0.4 }],
  },
  chain: {
    level: -9.4,
    tones: times(18, (index) => struck(900 + random() * 700, 0.16, index * 0.085 + random() * 0.03)).flat(),
  },
  chime: {
    level: -11.9,
    tones: [1047, 1319, 1568, 2093].map((pitch, index) => ({
      wave: 'triangle',
      pitch,
      delay: index * 0.05,
      length: 1.4,
      volume: 1,
    })),
  },
  clatter: {
    level: -1.9,
    tones: [0, 0.2, 0.35, 0.46, 0.54, 0.6].map((delay, index) => ({
      wave: 'triangle',
      pitch: 500 + random() * 350,
      to: 260,
      delay,
      attack: 0.001,
      length: 0.25,
      volume: 0.88 ** index,
    })),
  },
  crow: {
    level: -13.1,
    tones: [
      held(REEDY, 520, 640, 0, 0.09),
      held(REEDY, 660, 720, 0.19, 0.07),
      held(REEDY, 700, 860, 0.35, 0.16),
      held(REEDY, 760, 800, 0.6, 0.06),
      held(REEDY, 900, 640, 0.74, 0.85),
    ],
  },
  gong: { level: -10.4, tones: [...struck(131, 6), ...struck(133, 5)] },
  hiss: { level: -15.4, tones: [{ ...burst(9000, 6000, 0, 0.15, 1.8), sustain: 0.6 }] },
  knock: {
    level: -2.4,
    tones: times(3, (index) => ({
      wave: [1, 0.5, 0.3],
      pitch: 210,
      to: 110,
      delay: index * 0.22,
      attack: 0.001,
      length: 0.3,
      volume: 1,
    })),
  },
  pop: {
    level: -5.9,
    tones: [{ wave: 'sine', pitch: 380, to: 3200, attack: 0.002, sustain: 0.02, length: 0.3, volume: 1 }],
  },
  sneeze: {
    level: -8.2,
    tones: [
      { ...held([1, 0.6, 0.5], 260, 430, 0, 0.22), volume: 0.25 },
      burst(9000, 900, 0.45, 0.01, 1.4),
      { ...held([1, 0.4], 520, 170, 0.53, 0.15), volume: 0.35 },
    ],
  },
  splash: {
    level: -2.4,
    tones: [
      burst(5000, 500, 0, 0.02, 1.4),
      ...times(5, (index): Tone => ({
        wave: 'sine',
        pitch: 300 + random() * 400,
        to: 1800,
        delay: 0.25 + index * 0.11,
        length: 0.25,
        volume: 0.2,
      })),
    ],
  },
  whoosh: { level: -0.7, tones: [burst(500, 5000, 0, 0.4, 1.4)] },
};

export function tonesOfSound(sound: BeatSound): Tone[] {
  const { level, tones } = BEAT_SOUND_SCORES[sound];
  return tones.map((tone) => ({ ...tone, volume: tone.volume * 10 ** (level / 20) }));
}

export function tonesForBeat({ sound, shake, flash }: BeatView): Tone[] {
  const name = sound ?? (shake ? 'boom' : flash ? 'chime' : undefined);
  return name ? tonesOfSound(name) : [];
}
