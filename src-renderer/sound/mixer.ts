import type { Ambience, Theme } from '../../src-main/engine/adventure/model/soundNames';
import { afterPaint } from '../dom/afterPaint';
import { AMBIENCE_SCORES } from './ambiences';
import { EFFECTS_GAIN } from './effects';
import { LOOP_START, recordAmbience, recordTheme } from './recording';
import { THEME_SCORES } from './themes';
import { schedule, type Tone } from './tone';

export type Channel = 'music' | 'ambience' | 'effects';
/** Each in per cent. */
export type Volumes = Readonly<Record<Channel, number>>;

const CHANNELS: readonly Channel[] = ['music', 'ambience', 'effects'];
const FADE_SECONDS = 1.2;
/** Long enough that steady play does not wake the audio device for each step. */
const SLEEP_AFTER_MS = 2500;

/** Plays all that is heard. It opens the audio device for the first sound, and lets it sleep whenever none plays. */
class Mixer {
  #volumes: Volumes = { music: 0, ambience: 0, effects: 0 };
  #device: { context: AudioContext; channels: Record<Channel, GainNode> } | undefined;
  #playing = 0;
  #suspendTimer: ReturnType<typeof setTimeout> | undefined;
  readonly #ambiences = new Map<Ambience, Promise<AudioBuffer>>();

  set volumes(volumes: Volumes) {
    this.#volumes = volumes;
    // The square is nearer than a straight line to how loudness is heard.
    if (this.#device) for (const name of CHANNELS) this.#device.channels[name].gain.value = (volumes[name] / 100) ** 2;
  }

  /** A browser holds sound back until this is called from a click or a key. */
  allow(): void {
    if (this.#playing > 0) void this.#device?.context.resume();
  }

  playEffect(tones: readonly Tone[]): void {
    if (tones.length === 0 || this.#volumes.effects === 0) return;
    afterPaint(() => {
      const output = this.#channel('effects');
      for (const tone of tones) this.#stayAwakeFor(schedule({ ...tone, volume: tone.volume * EFFECTS_GAIN }, output));
    });
  }

  /** Plays it once. Gives a function that fades it out. */
  playTheme(theme: Exclude<Theme, 'none'>): () => void {
    return this.#playRecording('music', () => recordTheme(THEME_SCORES[theme]));
  }

  /** Plays it round and round. Gives a function that fades it out. */
  playAmbience(ambience: Exclude<Ambience, 'none'>): () => void {
    return this.#playRecording('ambience', () => {
      const recording = this.#ambiences.get(ambience) ?? recordAmbience(AMBIENCE_SCORES[ambience]);
      this.#ambiences.set(ambience, recording);
      return recording;
    });
  }

  #playRecording(channel: 'music' | 'ambience', record: () => Promise<AudioBuffer>): () => void {
    let isWanted = true;
    let fadeOut: (() => void) | undefined;
    const start = (buffer: AudioBuffer): void => {
      const output = this.#channel(channel);
      const { context } = output;
      const loop = channel === 'ambience';
      const source = new AudioBufferSourceNode(context, {
        buffer,
        loop,
        loopStart: LOOP_START,
        loopEnd: buffer.duration,
      });
      const fader = new GainNode(context, { gain: loop ? 0 : 1 });
      const fadeTo = (gain: number): void =>
        void fader.gain.setTargetAtTime(gain, context.currentTime, FADE_SECONDS / 5);
      source.connect(fader).connect(output);
      source.start();
      fadeTo(1);
      this.#stayAwakeFor(source);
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

  #channel(name: Channel): GainNode {
    if (!this.#device) {
      const context = new AudioContext({ latencyHint: 'playback' });
      const open = (): GainNode => {
        const gain = new GainNode(context);
        gain.connect(context.destination);
        return gain;
      };
      this.#device = { context, channels: { music: open(), ambience: open(), effects: open() } };
      this.volumes = this.#volumes;
    }
    return this.#device.channels[name];
  }

  #stayAwakeFor(source: AudioScheduledSourceNode): void {
    clearTimeout(this.#suspendTimer);
    if (this.#playing++ === 0) this.allow();
    source.onended = () => {
      if (--this.#playing === 0)
        this.#suspendTimer = setTimeout(() => void this.#device?.context.suspend(), SLEEP_AFTER_MS);
    };
  }
}

export const mixer = new Mixer();
