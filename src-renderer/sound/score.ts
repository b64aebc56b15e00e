// Turns a written tune into tones.
import type { Tone } from './tone';

interface Instrument {
  readonly wave: readonly number[];
  readonly attack: number;
  /** Whether a note is held for as long as it is written, or dies away as soon as it is struck. */
  readonly holds: boolean;
  readonly release: number;
}

const INSTRUMENTS = {
  harp: { wave: [1, 0.4, 0.14, 0.06], attack: 0.006, holds: false, release: 2.6 },
  pizzicato: { wave: [1, 0.55, 0.3, 0.12, 0.06], attack: 0.005, holds: false, release: 0.8 },
  celesta: { wave: [1, 0.05, 0, 0.2, 0, 0, 0.03], attack: 0.003, holds: false, release: 2.8 },
  flute: { wave: [1, 0.2, 0.07], attack: 0.06, holds: true, release: 0.5 },
  horn: { wave: [1, 0.65, 0.38, 0.18, 0.08, 0.03], attack: 0.05, holds: true, release: 0.5 },
} satisfies Record<string, Instrument>;

export interface Score {
  /** In decibels. It brings each to the same loudness, which `npm run bench -- --only sound` measures. */
  readonly level: number;
  /** The seconds of one step. */
  readonly step: number;
  readonly lead: keyof typeof INSTRUMENTS;
  /** A word for each step: a note such as `F#4`, a dot that holds it, or a dash for a rest. `|` parts the bars. */
  readonly melody: string;
  readonly backing: keyof typeof INSTRUMENTS;
  /** One for each bar, such as `Bb` or `F#m`. */
  readonly chords: string;
  /** What the backing plays at each step of a bar: a note of the chord, counted upwards from 0, or a dash. */
  readonly pattern: string;
}

/** In semitones above the lowest C, for a note or for the root of a chord. */
function semitonesOf(name: string, octave = Number(name.at(-1))): number {
  return 12 * octave + 'C D EF G A B'.indexOf(name[0]) + (name[1] === '#' ? 1 : name[1] === 'b' ? -1 : 0);
}

function note(
  { wave, attack, holds, release }: Instrument,
  semitones: number,
  delay: number,
  written: number,
  volume: number,
): Tone {
  const sustain = holds ? Math.max(0, written - attack - 0.05) : 0;
  const pitch = 440 * 2 ** ((semitones - semitonesOf('A4')) / 12);
  return {
    wave,
    pitch,
    delay,
    attack,
    sustain,
    length: attack + sustain + release,
    volume: holds ? volume * 0.5 : volume,
  };
}

export const barsOf = ({ melody }: Score): string[][] => melody.split('|').map((bar) => bar.trim().split(' '));

export function tonesOf(score: Score): Tone[] {
  const { step, lead, backing, pattern } = score;
  const steps = barsOf(score).flat();
  const melody = steps.flatMap((word, at) => {
    if (word === '.' || word === '-') return [];
    let held = 1;
    while (steps[at + held] === '.') held++;
    return note(INSTRUMENTS[lead], semitonesOf(word), at * step, held * step, 1);
  });
  const accompaniment = score.chords.split(' ').flatMap((chord, bar, { length }) => {
    const root = semitonesOf(chord, /^[GAB]/.test(chord) ? 2 : 3);
    const third = chord.endsWith('m') ? 3 : 4;
    const notes = [0, 7, 12, 12 + third, 19].map((interval) => root + interval);
    const play = (semitones: number, at: number): Tone =>
      note(INSTRUMENTS[backing], semitones, (bar * pattern.length + at) * step, step, 0.4);
    // The last chord is rolled, and left to ring.
    if (bar === length - 1) return notes.map((semitones, index) => play(semitones, index * 0.25));
    return [...pattern].flatMap((index, at) => (index === '-' ? [] : play(notes[Number(index)], at)));
  });
  return [...melody, ...accompaniment];
}
