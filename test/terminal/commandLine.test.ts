import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { describe, expect, it } from 'vitest';
import manifest from '../../package.json';
import { CASTLE_WIN } from '../support/castleRoute';
import { CLI, cperia, playJson } from '../support/cperia';
import { castleCopy, put, startOn } from '../support/disk';
import { scratchFolder } from '../support/scratch';

const mapFile = (text) => put(join(scratchFolder(), 'map.txt'), text);

describe('cperia play --json', () => {
  it('prints one object for the opening and one for each line, blank ones too', () => {
    const objects = playJson('castle', ['move east', '', 'pick', 'egg', 'xyzzq', 'pick flurb', 'nroth']);
    expect(objects.map(({ outcome }) => outcome)).toEqual([
      'done',
      'done',
      'refused',
      'question',
      'done',
      'unknown-verb',
      'unknown-noun',
      'refused',
    ]);
    expect(objects[4]).toEqual({
      text: expect.any(String),
      outcome: 'done',
      status: 'playing',
      turn: 2,
      score: 500000,
      room: '2',
      bag: ['egg'],
    });
    expect(objects[7].corrected).toEqual(['nroth']);
  });

  it('plays the castle to its end', () => {
    expect(playJson('castle', CASTLE_WIN).at(-1)).toMatchObject({ status: 'won', score: 2_000_000 });
  });

  it('reports a maze by its grid', () => {
    const last = playJson(mapFile('1 6 9\nPo..HE'), ['r br']).at(-1);
    expect(last).toEqual({
      text: expect.any(String),
      outcome: 'done',
      status: 'playing',
      turn: 1,
      score: expect.any(Number),
      grid: ['.P@.HE'],
      bombs: 0,
      hostages: 1,
    });
  });

  it('adds the verdict after WINNABLE and the command after the last hint', () => {
    const objects = playJson(mapFile('1 3 9\nPHE'), ['winnable', 'hint', 'hint', 'hint']);
    expect(objects.map(({ verdict, command }) => verdict ?? command)).toEqual([
      undefined,
      'winnable',
      undefined,
      undefined,
      'r',
    ]);
  });

  it('answers each line before the next is written', async () => {
    const child = spawn(process.execPath, [CLI, 'play', 'castle', '--json', '--data', scratchFolder()]);
    const objects = createInterface(child.stdout)[Symbol.asyncIterator]();
    await objects.next();
    child.stdin.write('east\n');
    expect(JSON.parse((await objects.next()).value).room).toBe('2');
    child.stdin.write('exit\n');
    expect(await once(child, 'exit')).toEqual([0, null]);
  });

  it('takes a script saved on Windows', () => {
    expect(playJson('castle', [], { input: '\ufeffeast\r\npick egg\r\neast' }).map(({ room }) => room)).toEqual([
      '1',
      '2',
      '2',
      '3',
    ]);
  });

  it('neither reads nor writes the autosave', async () => {
    const { path: data, open } = startOn();
    playJson('castle', ['east'], { data });
    expect(existsSync(join(data, 'saves'))).toBe(false);
    const game = await open('castle');
    await game.submit('south');
    game.flush();
    expect(playJson('castle', [], { data })[0].room).toBe('1');
  });
});

describe('cperia play, piped', () => {
  it('shows the score when the input ends, and no escape sequence', () => {
    const { stdout, status } = cperia(['play', 'castle'], { lines: ['east', 'pick egg', '\u001b[2Jlook'] });
    expect(status).toBe(0);
    expect(stdout.trimEnd().split('\n').at(-1)).toContain('$500,000');
    expect(stdout).not.toContain('\u001b');
  });

  it('shows the score once when the input ends with the game', () => {
    expect(cperia(['play', 'castle'], { lines: CASTLE_WIN }).stdout.match(/Your score is/g)).toHaveLength(1);
  });

  it("leads through Hostage Rescue's menus by number", () => {
    const texts = playJson('rescue', ['2', '3', '9', '1', '1', 'q', 'q', '4', 'never read']).map(({ text }) => text);
    expect(texts[0]).toContain('1 Play Game\n2 Instructions\n3 Credits\n4 Exit');
    expect(texts[2]).toContain('Srinivasa Santosh Kumar');
    expect(texts[3]).toContain('"9" is not one of the choices');
    expect(texts[5]).toContain('Steps 0 of');
    expect(texts[6]).toContain('q for the menu, cz to undo');
    expect(texts[7]).toContain('1 Play Game');
    expect(texts).toHaveLength(9);
  });

  it.runIf(process.platform === 'linux')('stands in for the window where there is no display, and says why', () => {
    const { stdout, stderr, status } = cperia([], { lines: ['1', 'exit'] });
    expect(stderr).toContain('there is no display');
    expect(stdout).toContain('There is a door to your east.');
    expect(status).toBe(0);
  });
});

describe('cperia solve', () => {
  it.each(['castle', 'tower', 'rescue/1', 'rescue/20'])('prints nothing but a game that wins %s', (game) => {
    const { stdout, status } = cperia(['solve', game]);
    expect(status).toBe(0);
    const objects = playJson(game, [], { input: stdout });
    expect(objects.at(-1).status).toBe('won');
    expect(objects.filter(({ outcome }) => outcome !== 'done')).toEqual([]);
  });
});

describe('the exit status', () => {
  it.each(['solve', 'check'])('of %s is 1 for a game that cannot be won', (command) => {
    const { status, stdout, stderr } = cperia([command, mapFile('1 4 9\nPXHE')]);
    expect(status).toBe(1);
    expect(command === 'solve' ? stderr : stdout).toContain('cannot be won');
  });

  it.each(['play', 'solve', 'check'])('of %s is 1 for a broken world, with file, line and cause', (command) => {
    const world = castleCopy();
    rmSync(join(world, 'Rooms.txt'));
    const { status, stdout, stderr } = cperia([command, world]);
    expect([status, `${stdout}${stderr}`]).toEqual([1, `${join(world, 'Rooms.txt')}:1: This file is missing.\n`]);
  });

  it.each([
    [['dance'], '"dance" is not a command'],
    [['play', '--colour'], '--colour'],
    [['play', 'castle', 'tower'], "Too many arguments for 'play'"],
    [['play', '--seed', 'abc'], '--seed takes a whole number'],
    [['solve'], "Missing required argument 'GAME'"],
    [['solve', 'castle', '--json'], '--json does not belong here'],
    [['generate', '--size', 'big'], '--size'],
    [['generate', '--difficulty', 'evil'], '--difficulty'],
  ])('is 2 for %j', (args, message) => {
    expect(cperia(args)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  });

  it.each([[['--json', '--seed=3', 'play', 'castle']], [['play', '--json', '--', 'castle']]])('is 0 for %j', (args) => {
    const { status, stdout } = cperia(args);
    expect([status, JSON.parse(stdout).room]).toEqual([0, '1']);
  });

  it.each([[['help']], [['-h']], [['solve', '--help']], [['help', 'dance']]])(
    'is 0 for %j, which prints the help',
    (args) => {
      expect(cperia(args)).toMatchObject({ status: 0, stdout: expect.stringContaining('Exit status') });
    },
  );

  it('is 0 for --help and --version', () => {
    expect(cperia(['--version'])).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
    expect(cperia(['--help'])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/play[^]*solve[^]*check[^]*new[^]*generate/),
    });
  });
});

it('cperia generate prints the same winnable maze for the same seed', () => {
  const generate = (seed) => cperia(['generate', '--seed', seed, '--size', '11x15', '--difficulty', 'medium']).stdout;
  const maze = generate('7');
  expect(maze).toMatch(/^11 15 \d+\n/);
  expect(generate('7')).toBe(maze);
  expect(generate('8')).not.toBe(maze);
  expect(cperia(['solve', mapFile(maze)]).status).toBe(0);
});

it('cperia check warns of a picture that is not there, on the line that names it', () => {
  const world = castleCopy();
  const lines = readFileSync(join(world, 'World.yaml'), 'utf8').split('\n');
  const at = lines.indexOf('    name: Gatehouse') + 1;
  put(join(world, 'World.yaml'), lines.toSpliced(at, 0, '    picture: gate.png').join('\n'));
  const { stdout, status } = cperia(['check', world]);
  expect(stdout).toContain(
    `World.yaml:${at + 1}: warning: The picture gate.png cannot be shown. This file is missing.`,
  );
  expect(status).toBe(0);
});

it('a world that cperia new makes anywhere is in the menu, until it is removed', () => {
  const [data, world] = [scratchFolder(), join(scratchFolder(), 'moon-base')];
  const menu = () => cperia(['play', '--data', data]).stdout;
  cperia(['new', world, '--data', data]);
  expect(menu()).toContain('4 Moon Base');
  rmSync(world, { recursive: true });
  expect(menu()).toContain('4 Exit');
});

it('cperia new makes a world that cperia check passes, also in an empty folder', () => {
  const folder = join(scratchFolder(), 'dark-lighthouse');
  mkdirSync(folder);
  expect(cperia(['new', folder])).toMatchObject({ status: 0, stdout: expect.stringContaining('cperia check') });
  expect(cperia(['check', folder])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Dark Lighthouse can be won'),
  });
});

it('cperia new never overwrites, and leaves nothing behind when it fails', () => {
  const folder = scratchFolder();
  const file = put(join(folder, 'Rooms.txt'), 'mine');
  expect(cperia(['new', folder])).toMatchObject({ status: 1, stderr: expect.stringContaining('already has files') });
  expect(cperia(['new', file])).toMatchObject({ status: 1, stderr: expect.stringContaining('a file stands where') });
  expect(cperia(['new', join(folder, 'other'), '--from', 'dungeon']).status).not.toBe(0);
  expect(cperia(['new']).status).toBe(2);
  expect([readdirSync(folder), readFileSync(file, 'utf8')]).toEqual([['Rooms.txt'], 'mine']);
});
