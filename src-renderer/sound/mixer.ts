import type { Ambience, Theme } from '../../src-main/engine/adventure/model/soundNames';
import { afterPaint } from '../dom/afterPaint';
import { AMBIENCE_SCORES } from './ambiences';
import { Channel } from './channel';
import { EFFECTS_GAIN } from './effects';
import { LOOP_START, recordAmbience, recordTheme } from './recording';
import { THEME_SCORES } from './themes';
import { schedule, type Tone } from './tone';

const FADE_SECONDS = 1.2;
const RECORDING_LATENCY = 0.17;

/** Gives a function that fades it out. */
function playRecording(channel: Channel, loop: boolean, record: () => Promise<AudioBuffer>): () => void {
  let isWanted = true;
  let fadeOut: (() => void) | undefined;
  const start = (buffer: AudioBuffer): void => {
    const { context } = channel.input;
    const source = new AudioBufferSourceNode(context, {
      buffer,
      loop,
      loopStart: LOOP_START,
      loopEnd: buffer.duration,
    });
    const fader = new GainNode(context, { gain: loop ? 0 : 1 });
    const fadeTo = (gain: number): void => void fader.gain.setTargetAtTime(gain, context.currentTime, FADE_SECONDS / 5);
    source.connect(fader).connect(channel.input);
    source.start();
    fadeTo(1);
    channel.stayAwakeFor(source);
    fadeOut = () => {
      fadeTo(0);
      source.stop(context.currentTime + FADE_SECONDS);
    };
  };
  afterPaint(() => isWanted && void record().then((buffer) => isWanted && start(buffer)));
  return () => {
    isWanted = false;
    fadeOut?.();
  };
}

/** Plays all that is heard. */
class Mixer {
  readonly #music = new Channel(RECORDING_LATENCY);
  readonly #ambience = new Channel(RECORDING_LATENCY);
  readonly #effects = new Channel('interactive');
  readonly #recorded = new Map<Ambience, Promise<AudioBuffer>>();

  /** Each in per cent. */
  setVolumes({ music, ambience, effects }: Record<'music' | 'ambience' | 'effects', number>): void {
    this.#music.volume = music;
    this.#ambience.volume = ambience;
    this.#effects.volume = effects;
  }

  /** A browser holds sound back until this is called from a click or a key. */
  resume(): void {
    for (const channel of [this.#music, this.#ambience, this.#effects]) channel.resume();
  }

  playEffect(tones: readonly Tone[]): void {
    const channel = this.#effects;
    if (tones.length === 0 || channel.volume === 0) return;
    afterPaint(() => {
      for (const tone of tones)
        channel.stayAwakeFor(schedule({ ...tone, volume: tone.volume * EFFECTS_GAIN }, channel.input));
    });
  }

  /** Plays it once. Gives a function that fades it out. */
  playTheme(theme: Exclude<Theme, 'none'>): () => void {
    return playRecording(this.#music, false, () => recordTheme(THEME_SCORES[theme]));
  }

  /** Plays it round and round. Gives a function that fades it out. */
  playAmbience(ambience: Exclude<Ambience, 'none'>): () => void {
    return playRecording(this.#ambience, true, () => {
      const recording = this.#recorded.get(ambience) ?? recordAmbience(AMBIENCE_SCORES[ambience]);
      this.#recorded.set(ambience, recording);
      return recording;
    });
  }
}

export const mixer = new Mixer();
