import { build, type Rolldown } from 'vite';
import { openBrowser } from '../browser';
import type { Figure } from './figure';

export interface Measurement {
  readonly name: string;
  readonly seconds: number;
  readonly renderMs: number;
  /** The largest sample. Above 1 it clips. */
  readonly peak: number;
  /** In LUFS. */
  readonly loudness: number;
  readonly seam: number;
}

export interface Measurements {
  readonly themes: Measurement[];
  readonly ambiences: Measurement[];
  /** A turn of each kind of game in which everything happens at once. */
  readonly effects: Measurement[];
  readonly beats: Measurement[];
  /** The standard says that this measures −3.01 LUFS. */
  readonly fullScaleSine: Measurement;
}

export async function measureSound(): Promise<Measurements> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    build: { write: false, lib: { entry: 'build/bench/page/loudness.ts', formats: ['iife'], name: 'loudness' } },
  })) as Rolldown.RolldownOutput[];
  const browser = await openBrowser();
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ content: output[0].code });
    return await page.evaluate<Measurements>('loudness.measureAll()');
  } finally {
    await browser.close();
  }
}

const most = (all: readonly Measurement[], key: 'peak' | 'loudness' | 'renderMs' | 'seam'): number =>
  Math.max(...all.map((each) => each[key]));
const spread = (all: readonly Measurement[]): number =>
  most(all, 'loudness') - Math.min(...all.map(({ loudness }) => loudness));

export async function benchSound(): Promise<Figure[]> {
  const { themes, ambiences, effects, beats } = await measureSound();
  const recordings = [...themes, ...ambiences, ...beats];
  const together = most(themes, 'peak') + most(ambiences, 'peak') + most([...effects, ...beats], 'peak');
  return [
    ...recordings.map(({ name, loudness }) => ({ name: `Loudness of ${name}`, value: loudness, unit: 'LUFS' })),
    { name: 'Loudest theme over quietest', value: spread(themes), unit: 'LU', target: { atMost: 1 } },
    { name: 'Loudest ambience over quietest', value: spread(ambiences), unit: 'LU', target: { atMost: 1 } },
    {
      name: 'Highest peaks of theme, ambience and effects, added',
      value: 20 * Math.log10(together),
      unit: 'dBFS',
      target: { atMost: 0 },
    },
    {
      name: 'Step at the end of a loop or theme, over its largest',
      value: most(recordings, 'seam'),
      unit: '×',
      target: { atMost: 1 },
    },
    { name: 'Slowest to render', value: most(recordings, 'renderMs'), unit: 'ms' },
  ];
}
