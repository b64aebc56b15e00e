import { parseWorld } from '../../src-main/engine/adventure/loader/parseWorld';
import { loadGame } from '../../src-main/engine/games';
import type { WorldSource } from '../../src-main/engine/core/source';
import { sourceOf } from '../../test/generators/worlds';
import { cperia } from './command';
import { type Figure, percentile } from './figure';

const LINES = 50_000;

const SCRIPTS = {
  castle: ['move east', 'pick up the golden egg', 'look', 'examine egg', 'inventory', 'drop egg', 'west', 'north'],
  tower: ['look', 'wait', 'inventory', 'examine me', 'take all', 'drop all', 'jump', 'exits'],
};

function medianMs(action: () => unknown, rounds: number): number {
  const times = Array.from({ length: rounds }, () => {
    const started = performance.now();
    action();
    return performance.now() - started;
  });
  return percentile(times, 0.5);
}

/** The whole command, through real pipes, less the time that it takes to start. */
function pipedMicroseconds(game: string, script: readonly string[], data: string): number {
  const play = (input: string) => (): string => cperia(['play', game, '--data', data], input);
  const input = Array.from({ length: LINES }, (_, index) => `${script[index % script.length]}\n`).join('');
  return ((medianMs(play(input), 3) - medianMs(play(''), 3)) * 1000) / LINES;
}

/** A corridor of rooms, each with a thing, a detail and a rule. */
function worldOf(rooms: number): WorldSource {
  const each = (line: (room: number) => string): string =>
    Array.from({ length: rooms }, (_, room) => line(room)).join('\n');
  const exits = (room: number): string =>
    `{ west: ${room > 0 ? `r${room - 1}` : 'outside'}${room + 1 < rooms ? `, east: r${room + 1}` : ''} }`;
  const yaml = [
    'format: 1\nid: corridor\ntitle: Corridor\nrooms:',
    each(
      (room) => `  - id: r${room}\n    name: Room ${room}\n    exits: ${exits(room)}\n    details:\n      dust: Grey.`,
    ),
    'things:',
    each((room) => `  - { id: t${room}, name: token ${room}, in: r${room}, text: A token. }`),
    'rules:',
    each((room) => `  - { on: rub t${room}, do: [{ set: f${room} }], say: It shines. }`),
  ].join('\n');
  return sourceOf(yaml, rooms);
}

export function benchEngine(folder: string): Figure[] {
  const [small, large] = [worldOf(100), worldOf(1000)];
  medianMs(() => loadGame(parseWorld(large)), 2);
  const [smallMs, largeMs] = [
    medianMs(() => loadGame(parseWorld(small)), 31),
    medianMs(() => loadGame(parseWorld(large)), 9),
  ];
  return [
    ...Object.entries(SCRIPTS).map(([game, script]) => ({
      name: `A piped command, ${game}`,
      value: pipedMicroseconds(game, script, folder),
      unit: 'µs',
      target: { atMost: 100 },
    })),
    { name: 'Loading a world of 1,000 rooms', value: largeMs, unit: 'ms' },
    { name: 'Loading 1,000 rooms against 100', value: largeMs / smallMs, unit: '×', target: { atMost: 12 } },
  ];
}
