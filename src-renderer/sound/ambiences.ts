import type { Ambience } from '../../src-main/engine/adventure/model/soundNames';
import { times } from '../art/drawing/shapes';
import type { Tone } from './tone';

export const LOOP_SECONDS = 16;

/** A sound that never stops: filtered noise, or a hum whose pitch is a whole number so that it loops cleanly. */
export interface Drone {
  readonly wave: 'lowpass' | 'bandpass' | 'sine';
  readonly pitch: number;
  readonly resonance?: number;
  readonly volume: number;
  /** It swells so many times a loop, by this share of its volume, and a filter's pitch rises with it. */
  readonly swell?: readonly [times: number, depth: number];
}

export interface AmbienceScore {
  /** In decibels. It brings each to the same loudness, which `npm run bench -- --only sound` measures. */
  readonly level: number;
  readonly drones: readonly Drone[];
  /** Each must be over before the loop is. */
  tones?(random: () => number): Tone[];
}

const air = (volume: number): Drone => ({ wave: 'lowpass', pitch: 260, volume, swell: [1, 0.25] });

/** So many happenings, spread unevenly over the loop, none in its last second. */
const scattered = (count: number, random: () => number, make: (delay: number) => Tone | Tone[]): Tone[] =>
  times(count, (index) => make(((index + random() * 0.9) * (LOOP_SECONDS - 1)) / count)).flat();

export function birdCall(delay: number, random: () => number): Tone[] {
  const [pitch, slide, pace] = [2200 + random() * 1400, random() < 0.5 ? 1.35 : 0.72, 0.09 + random() * 0.08];
  const volume = 0.04 + random() * 0.05;
  return times(2 + Math.floor(random() * 4), (index) => {
    const from = pitch * (1 - index * 0.03);
    return {
      wave: 'sine',
      pitch: from,
      to: from * slide,
      delay: delay + index * pace,
      attack: 0.02,
      sustain: 0.03,
      length: 0.16,
      volume,
    };
  });
}

function drip(delay: number, random: () => number): Tone[] {
  const pitch = 700 + random() * 600;
  return times(3, (echo) => ({
    wave: 'sine',
    pitch,
    to: pitch * 2.6,
    delay: delay + echo * 0.21,
    attack: 0.003,
    length: 0.22,
    volume: 0.2 * 0.3 ** echo,
  }));
}

export const AMBIENCE_SCORES: Record<Exclude<Ambience, 'none'>, AmbienceScore> = {
  draught: {
    level: -13.2,
    drones: [air(0.5), { wave: 'bandpass', pitch: 380, resonance: 7, volume: 0.6, swell: [2, 0.6] }],
  },
  wind: {
    level: -17,
    drones: [
      { wave: 'bandpass', pitch: 420, resonance: 1.5, volume: 0.6, swell: [2, 0.6] },
      { wave: 'bandpass', pitch: 760, resonance: 12, volume: 0.7, swell: [3, 0.7] },
    ],
  },
  hearth: {
    level: -10.8,
    drones: [{ wave: 'lowpass', pitch: 220, volume: 0.5, swell: [5, 0.2] }],
    tones: (random) =>
      scattered(34, random, (delay) => ({
        wave: 'noise',
        pitch: 2000 + random() * 5000,
        delay,
        attack: 0.001,
        length: 0.03 + random() * 0.06,
        volume: 0.06 + random() ** 3 * 0.25,
      })),
  },
  drips: { level: -7.8, drones: [air(0.3)], tones: (random) => scattered(7, random, (delay) => drip(delay, random)) },
  clock: {
    level: -7.5,
    drones: [air(0.3)],
    tones: () =>
      times(LOOP_SECONDS, (second) => ({
        wave: 'triangle',
        pitch: second % 2 ? 820 : 1080,
        to: 500,
        delay: second + 0.4,
        attack: 0.001,
        length: 0.07,
        volume: 0.2,
      })),
  },
  bubbling: {
    level: -6.6,
    drones: [air(0.25), { wave: 'bandpass', pitch: 3200, volume: 0.008 }],
    tones: (random) =>
      scattered(40, random, (delay) => {
        const pitch = 190 + random() * 260;
        return {
          wave: 'sine',
          pitch,
          to: pitch * 3.5,
          delay,
          attack: 0.012,
          length: 0.2,
          volume: 0.05 + random() * 0.08,
        };
      }),
  },
  birds: {
    level: -4.7,
    drones: [{ wave: 'bandpass', pitch: 900, resonance: 0.6, volume: 0.04, swell: [2, 0.5] }],
    tones: (random) => scattered(8, random, (delay) => birdCall(delay, random)),
  },
  crickets: {
    level: -5.8,
    drones: [air(0.25)],
    tones: (random) =>
      scattered(14, random, (delay) => {
        const [pitch, volume] = random() < 0.6 ? [4100, 0.03] : [3700, 0.016];
        return times(3, (pulse) => ({
          wave: 'sine',
          pitch,
          delay: delay + pulse * 0.055,
          sustain: 0.015,
          length: 0.07,
          volume,
        }));
      }),
  },
  waves: {
    level: -19.3,
    drones: [
      { wave: 'lowpass', pitch: 620, volume: 0.5, swell: [2, 0.8] },
      { wave: 'bandpass', pitch: 2400, resonance: 0.5, volume: 0.05, swell: [2, 0.9] },
      air(0.3),
    ],
  },
  rain: {
    level: -13.2,
    drones: [{ wave: 'bandpass', pitch: 2600, resonance: 0.4, volume: 0.1, swell: [1, 0.15] }, air(0.3)],
    tones: (random) =>
      scattered(40, random, (delay) => ({
        wave: 'sine',
        pitch: 1400 + random() * 1800,
        delay,
        attack: 0.001,
        length: 0.04,
        volume: 0.08 * random() + 0.01,
      })),
  },
  traffic: {
    level: -13.4,
    drones: [air(0.5)],
    tones: () =>
      [1, 8.5].map((delay, car) => ({
        wave: 'noise',
        pitch: 1100 - car * 300,
        to: 300,
        delay,
        attack: 2.2,
        sustain: 0.5,
        length: 7,
        volume: 0.35,
      })),
  },
  hum: {
    level: -5.6,
    drones: [
      { wave: 'sine', pitch: 110, volume: 0.03 },
      { wave: 'sine', pitch: 165, volume: 0.015, swell: [3, 0.5] },
      { wave: 'bandpass', pitch: 700, resonance: 0.7, volume: 0.06 },
    ],
  },
  engine: {
    level: -15.2,
    drones: [
      { wave: 'sine', pitch: 62, volume: 0.1, swell: [24, 0.4] },
      { wave: 'sine', pitch: 124, volume: 0.05, swell: [24, 0.6] },
      { wave: 'lowpass', pitch: 320, resonance: 4, volume: 0.3, swell: [24, 0.35] },
    ],
  },
};
