import { chmodSync, cpSync, readdirSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CLI, cperia, playJson } from '../support/cperia';
import { castleCopy, put, startOn } from '../support/disk';
import { scratchFolder } from '../support/scratch';
import { type } from '../support/session';

describe.skipIf(process.platform === 'win32')('a disk that', () => {
  it('fills up in the middle of a save gets a message, and keeps the old save whole', () => {
    const data = scratchFolder();
    playJson('castle', ['east', 'save'], { data });
    const command = ['sh', '-c', 'ulimit -f 1 && exec "$@"', 'sh', process.execPath, CLI];
    const [, , saved, , loaded] = playJson('castle', ['south', 'save', 'north', 'load'], { data, command });
    expect(saved).toMatchObject({
      outcome: 'refused',
      text: expect.stringContaining('not saved, because there is no room'),
    });
    expect(loaded).toMatchObject({ outcome: 'done', room: '2' });
    expect(readdirSync(join(data, 'saves/castle'))).toEqual(['Save.dat']);
  });

  it('is read-only gets a message, and play goes on', () => {
    // Root may write anywhere, so the game drops to an ordinary user and runs from a copy that anyone can read.
    const [program, data] = [scratchFolder(), scratchFolder()];
    for (const part of ['out/main', 'resources', 'package.json'])
      cpSync(part, join(program, part), { recursive: true });
    chmodSync(program, 0o755);
    chmodSync(data, 0o555);
    const ordinary = 'data:text/javascript,if (process.getuid() === 0) process.setuid(65534)';
    const command = [process.execPath, '--import', ordinary, join(program, 'out/main/cli.js')];
    const { stdout, stderr, status } = cperia(['play', 'castle', '--data', data], {
      lines: ['save', 'guide off', 'hint', 'east'],
      command,
      cwd: program,
    });
    expect(stdout).toMatch(/not saved, because permission was denied[^]*> hint\nThe guide is off[^]*egg/);
    expect(stderr).toMatch(/settings.json could not be written, because permission was denied/);
    expect(status).toBe(0);
  });
});

it('an autosave that cannot be written is reported once, and play goes on', async () => {
  const { open, problems } = startOn(put(join(scratchFolder(), 'a file'), ''));
  const game = await open('castle');
  for (const line of ['east', 'east']) {
    await type(game, line);
    game.flush();
  }
  expect(game.session.report.room).toBe('3');
  expect(problems.filter((problem) => problem.includes('progress is not being saved'))).toHaveLength(1);
});

describe('within 128 MB of memory, a limit refuses by name', () => {
  const command = [process.execPath, '--max-old-space-size=128', CLI];
  const worldWith = (name, change) => {
    const world = castleCopy();
    change(join(world, name));
    return world;
  };
  const refusal = (game) => {
    const { status, stderr } = cperia(['play', game], { command });
    expect(status).toBe(1);
    return stderr;
  };
  const header = 'format: 1\nid: big\ntitle: Big\n';

  it('a line of 200 MB', () => {
    const [, refused, next] = playJson('castle', [], { command, input: `${'a'.repeat(200 * 2 ** 20)}\neast\n` });
    expect([refused.text, next.room]).toEqual([expect.stringContaining('1,000 characters'), '2']);
  });

  it('a content file of 1 GB', () => {
    expect(refusal(worldWith('Start.txt', (path) => truncateSync(path, 2 ** 30)))).toMatch(
      /Start.txt:1: .*limit of 5 MB/,
    );
  });

  it('a save of 1 GB', () => {
    const data = scratchFolder();
    truncateSync(put(join(data, 'saves/castle/Save.dat'), ''), 2 ** 30);
    expect(playJson('castle', ['load'], { data, command })[1].text).toContain('limit of 20 MB');
  });

  it('a world of 2,001 rooms', () => {
    const rooms = Array.from({ length: 2001 }, (_, id) => `  - { id: r${id}, name: Room }\n`).join('');
    expect(refusal(worldWith('World.yaml', (path) => put(path, `${header}rooms:\n${rooms}`)))).toMatch(
      /World.yaml:\d+: .*2,000/,
    );
  });

  it.each([
    ['one long list', `rooms: [${'a,'.repeat(2_000_000)}]`, /limit/],
    ['stray brackets', ']\n'.repeat(2_000_000), /line cannot be read/],
  ])('megabytes of YAML in %s', (_, body, message) => {
    expect(refusal(worldWith('World.yaml', (path) => put(path, header + body)))).toMatch(message);
  });

  it('a map of a billion rows', () => {
    expect(refusal(put(join(scratchFolder(), 'big.txt'), '1000000000 1000000000 5\nPHE'))).toMatch(/big.txt:1: .*200/);
  });

  it('YAML aliases that multiply', () => {
    const levels = Array.from(
      { length: 30 },
      (_, level) => `a${level + 1}: &a${level + 1} [${Array(9).fill(`*a${level}`)}]\n`,
    );
    expect(refusal(worldWith('World.yaml', (path) => put(path, `${header}a0: &a0 [x]\n${levels.join('')}`)))).toMatch(
      /World.yaml:\d+: .*alias/i,
    );
  });

  it.each([
    ['brackets', `rooms: ${'['.repeat(1_000_000)}`],
    ['dashes', `rooms:\n${'- '.repeat(1_000_000)}x`],
  ])('YAML nested a million deep in %s', (_, body) => {
    expect(refusal(worldWith('World.yaml', (path) => put(path, header + body)))).toMatch(
      /World.yaml:\d+: .*(nest|deep)/i,
    );
  });
});
