import type { AnyEvent } from '../../src-main/engine/games';
import type { Reply } from '../../src-main/engine/session/reply';
import type { Tone } from './tone';

/** What a volume of 1 comes to, which leaves room for a theme and an ambience beside the busiest turn. */
export const EFFECTS_GAIN = 0.4;

const thud = (pitch: number, length: number, volume: number, delay = 0): Tone => ({
  wave: 'noise',
  pitch,
  to: pitch / 3,
  length,
  volume,
  delay,
});

const tune = (pitches: readonly number[], pace: number, length: number, delay = 0): Tone[] =>
  pitches.map((pitch, index) => ({ wave: 'triangle', pitch, length, volume: 0.3, delay: delay + index * pace }));

const slide = (pitch: number, to: number, length: number): Tone => ({ wave: 'sine', pitch, to, length, volume: 0.3 });

/** For trying a volume. */
export const SAMPLE_EFFECT = tune([587, 880], 0.06, 0.16);

/** An adventure's ending has a theme instead. */
const MAZE_ENDINGS = {
  won: tune([392, 523, 659, 784, 1047], 0.12, 0.7, 0.2),
  lost: tune([392, 349, 311, 294], 0.22, 0.6, 0.2),
  dead: tune([220, 208, 147, 110], 0.24, 0.9, 0.2),
};

function tonesOfEvent(event: AnyEvent, isMaze: boolean): Tone[] {
  switch (event.kind) {
    case 'moved':
      return [thud(500, 0.09, 0.6), thud(420, 0.09, 0.5, 0.15)];
    case 'walked':
      return [thud(700, 0.05, 0.35)];
    case 'waited':
      return [slide(620, 600, 0.04)];
    case 'picked':
    case 'gathered':
      return tune([587, 880], 0.06, 0.16);
    case 'dropped':
    case 'pushed':
      return [thud(320, 0.18, 0.9)];
    case 'opened':
      return [thud(240, 0.5, 0.9), ...tune([294, 440], 0.14, 0.4, 0.1)];
    case 'beaten':
      return [thud(2400, 0.3, 0.4), ...tune([330, 494, 659], 0.08, 0.4)];
    case 'heard':
      return [thud(900, 0.05, 0.25), thud(900, 0.05, 0.3, 0.13), thud(900, 0.05, 0.35, 0.26)];
    case 'stolen':
      return [slide(900, 300, 0.25)];
    case 'scored':
    case 'freed':
      return tune([784, 988, 1319], 0.07, 0.3, 0.05);
    case 'warped':
      return [slide(260, 1100, 0.22)];
    case 'lit':
      return [{ wave: 'noise', pitch: 6000, length: 0.25, volume: 0.12 }];
    case 'exploded':
      return event.wave < 6 ? [thud(700, 0.55, 1, event.wave * 0.12)] : [];
    case 'ended':
      return isMaze ? MAZE_ENDINGS[event.status] : [];
    case 'changed':
      return event.property === 'open' ? [thud(380, 0.22, 0.7)] : [thud(2600, 0.04, 0.35), thud(1700, 0.05, 0.3, 0.06)];
    case 'light':
      return [event.dark ? slide(330, 110, 0.4) : slide(220, 440, 0.25)];
    case 'addressed':
    case 'needless':
    case 'halted':
    case 'noticed':
    case 'moment':
      return [];
  }
}

/** The sound of a reply. Like events are heard once, so a long walk or a wide chain is no louder than a short one. */
export function tonesForReply(reply: Pick<Reply<AnyEvent>, 'events' | 'jumped'>, isMaze: boolean): Tone[] {
  if (reply.jumped) return [slide(660, 390, 0.16)];
  const distinct = new Map(reply.events.map((event) => [event.kind === 'exploded' ? event.wave : event.kind, event]));
  return [...distinct.values()].flatMap((event) => tonesOfEvent(event, isMaze));
}
