import type { Theme } from '../../src-main/engine/adventure/model/soundNames';
import type { Score } from './score';

export const THEME_SCORES: Record<Exclude<Theme, 'none'>, Score> = {
  storybook: {
    level: -16.1,
    step: 0.26,
    lead: 'flute',
    melody:
      'C5 . F5 . G5 . | A5 . . G5 F5 . | D5 . F5 . Bb5 . | A5 . G5 . . . | ' +
      'C5 . F5 . G5 . | A5 . C6 . A5 E5 | G5 . . A5 G5 E5 | F5 . . . . .',
    backing: 'harp',
    chords: 'F Dm Bb C F Am C F',
    pattern: '012321',
  },
  quest: {
    level: -13.3,
    step: 0.23,
    lead: 'horn',
    melody:
      'D4 . . A4 A4 . G4 A4 | C5 . A4 . F4 . . G4 | G4 . E4 . C4 . E4 G4 | A4 . . . . . - - | ' +
      'Bb4 . . A4 G4 . F4 G4 | A4 . F4 . D4 . F4 . | E4 . . F4 E4 . C#4 . | D4 . . . . . - -',
    backing: 'harp',
    chords: 'Dm F C Am Gm Dm A Dm',
    pattern: '0-123-21',
  },
  clockwork: {
    level: -17.4,
    step: 0.21,
    lead: 'celesta',
    melody:
      'B4 . E5 F#5 G5 . | F#5 . D#5 . B4 . | E5 . G5 A5 B5 . | C6 B5 A5 . E5 . | ' +
      'G5 . E5 G5 C6 . | B5 . G5 . E5 . | F#5 G5 A5 F#5 D#5 B4 | E5 . . . . .',
    backing: 'pizzicato',
    chords: 'Em B Em Am C Em B Em',
    pattern: '0-3-4-',
  },
  caper: {
    level: -12.3,
    step: 0.16,
    lead: 'pizzicato',
    melody:
      'A4 - C5 - E5 - D#5 E5 | C5 - A4 - - - E4 G#4 | A4 - D5 - F5 - E5 D5 | E5 - B4 - G#4 - - - | ' +
      'A4 C5 E5 A5 G#5 A5 E5 C5 | D5 - F5 - A5 - F5 D5 | E5 - D5 - B4 - G#4 - | A4 - - - A5 - - -',
    backing: 'pizzicato',
    chords: 'Am Am Dm E Am Dm E Am',
    pattern: '0-3-1-3-',
  },
  playtime: {
    level: -17.8,
    step: 0.18,
    lead: 'celesta',
    melody:
      'E5 . G5 . E5 D5 C5 . | F5 . A5 . F5 E5 D5 C5 | D5 . G5 . B4 C5 D5 . | E5 . C5 . G4 . - - | ' +
      'A4 C5 E5 . A5 . E5 . | F5 . A5 G5 F5 . C5 . | D5 E5 F5 . D5 . B4 . | C5 . . . - - - -',
    backing: 'pizzicato',
    chords: 'C F G C Am F G C',
    pattern: '0-3-1-34',
  },
  starlight: {
    level: -14.8,
    step: 0.27,
    lead: 'flute',
    melody:
      'A4 . . . D5 . E5 . | G#5 . . . E5 . B4 . | F#5 . . . D5 . B4 . | ' +
      'D5 . . E5 G5 . B5 . | A5 . . . E5 . C#5 . | D5 . . . . . . .',
    backing: 'celesta',
    chords: 'D E Bm G A D',
    pattern: '01243242',
  },
  triumph: {
    level: -15.1,
    step: 0.17,
    lead: 'horn',
    melody:
      'C4 . E4 G4 C5 . . G4 | A4 . C5 A4 F5 . . C5 | ' +
      'E5 . C5 . A4 . C5 E5 | D5 . . B4 G4 A4 B4 D5 | C5 . . . . . . .',
    backing: 'harp',
    chords: 'C F Am G C',
    pattern: '01234321',
  },
  daybreak: {
    level: -15,
    step: 0.22,
    lead: 'flute',
    melody:
      'B4 . E5 F#5 G#5 . | F#5 . D#5 . B4 . | E5 . G#5 A5 B5 . | ' +
      'C#6 B5 A5 . E5 . | G#5 . B5 . C#6 . | B5 . F#5 G#5 A5 D#5 | E5 . . . . .',
    backing: 'harp',
    chords: 'E B E A C#m B E',
    pattern: '012343',
  },
  farewell: {
    level: -14.7,
    step: 0.29,
    lead: 'flute',
    melody: 'E5 . . D5 C5 . | A4 . C5 . F5 . | F5 . E5 . D5 . | B4 . . C5 B4 G#4 | A4 . . . . .',
    backing: 'harp',
    chords: 'Am F Dm E Am',
    pattern: '0123--',
  },
  'long-night': {
    level: -15.3,
    step: 0.36,
    lead: 'flute',
    melody: 'B4 . E5 . G5 . | E5 . . . C5 . | A4 . C5 B4 A4 . | F#4 . . . D#4 . | E4 . . . . .',
    backing: 'harp',
    chords: 'Em C Am B Em',
    pattern: '0-1-3-',
  },
  lament: {
    level: -13.6,
    step: 0.36,
    lead: 'horn',
    melody: 'D4 . . D4 F4 . | G4 . F4 . D4 . | E4 . . . C#4 . | D4 . . . . .',
    backing: 'harp',
    chords: 'Dm Gm A Dm',
    pattern: '0--1-3',
  },
  'music-box': {
    level: -14.9,
    step: 0.3,
    lead: 'celesta',
    melody: 'B5 . E6 F#6 G6 . | E6 . C6 . A5 . | G5 . . E5 . . | F#5 . . . D#5 . | - - E5 . . .',
    backing: 'celesta',
    chords: 'Em Am C B Em',
    pattern: '2--4--',
  },
};
