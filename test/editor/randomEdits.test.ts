import iconv from 'iconv-lite';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { Adventure } from '../../src-main/engine/adventure/adventure';
import { parseWorld } from '../../src-main/engine/adventure/loader/parseWorld';
import { Random } from '../../src-main/engine/core/random';
import { WorldFolder } from '../../src-main/files/worldFolder';
import { randomEdit } from '../generators/edits';
import { editing } from '../support/editor';

const SEEDS = Number(process.env.CPERIA_SEEDS ?? 1);
const starter = readFileSync('resources/starter/World.yaml', 'utf8');
const styled = (options) => stringify(parse(starter), options);

const WORLDS = [
  ['the tower', 'resources/worlds/tower', {}, 6],
  ['the castle', 'resources/worlds/castle', {}, 15],
  ['the starter', 'resources/starter', {}, 50],
  [
    'files from Notepad',
    'resources/starter',
    {
      'World.yaml': iconv.encode(`\ufeff${starter.replaceAll('\n', '\r\n')}`, 'utf16le'),
      'Rooms.txt': iconv.encode('THE ROOMS\r\n\r\n1. A café.\r\n\r\n2. A garden, which\r\n   goes on.', 'windows-1252'),
    },
    30,
  ],
  [
    'lists that are not indented',
    'resources/starter',
    { 'World.yaml': styled({ indent: 4, indentSeq: false, lineWidth: 30 }), 'Rooms.txt': 'A hall.\nA garden.' },
    30,
  ],
  [
    'all in brackets',
    'resources/starter',
    {
      'World.yaml': styled({ collectionStyle: 'flow' }),
      'Rooms.txt': '# Dusty Hall\nDust.\n\n# Walled Garden\nRain.\n',
    },
    30,
  ],
];

/** What an author may be told of an edit that makes no sense. Anything else is a fault of the editor's. */
const FAIR_REFUSALS =
  /already\.$|no line of its own|needs two rooms|at least one room|no longer in the world|needs a passage|from outside|can be carried|other than a door|three different|route|has a monster|holds \d+ item/;

const plain = (value) => JSON.parse(JSON.stringify(value));
const commentsIn = (text) => text.match(/^ *# .*/gm)?.map((comment) => comment.trim()) ?? [];

test.each(
  WORLDS.flatMap((world) => Array.from({ length: SEEDS }, (_, seed) => [world[0], seed + 1, ...world.slice(1)])),
)(
  'after random edits to %s (seed %i) the files load as shown, and undoing them all gives the original bytes',
  (_, seed, from, replacements, count) => {
    const { path, editor, attempt, bytes } = editing(from, replacements);
    const [random, original] = [new Random(seed * 1000 + count + from.length), bytes()];
    const headings = commentsIn(editor.snapshot.texts['World.yaml'].replace(/^ +#.*/gm, ''));

    for (let made = 0; made < count;) {
      const [before, { world }] = [bytes(), editor.snapshot];
      const edit = randomEdit(world, random);
      const { refusal, snapshot } = attempt(edit);
      const what = JSON.stringify(edit);
      if (refusal) {
        expect(refusal, what).toMatch(FAIR_REFUSALS);
        expect(bytes()).toEqual(before);
        continue;
      }
      made++;
      const reloaded = Adventure.load(parseWorld(new WorldFolder(path).read()));
      expect(plain(reloaded.source.yaml), what).toEqual(plain(editor.document.game.source.yaml));
      expect(reloaded.world.rooms.map(({ description }) => description)).toEqual(
        snapshot.world.rooms.map((room) => room.description),
      );
      if (edit.kind !== 'move-room' && snapshot.world.rooms.length >= world.rooms.length)
        expect(
          snapshot.world.rooms.slice(0, world.rooms.length).map(({ cell }) => cell),
          what,
        ).toEqual(world.rooms.map(({ cell }) => cell));
    }
    expect(commentsIn(editor.snapshot.texts['World.yaml'])).toEqual(expect.arrayContaining(headings));

    const edited = bytes();
    expect(edited).not.toEqual(original);
    while (editor.snapshot.undo !== undefined) editor.travel('undo');
    expect(bytes()).toEqual(original);
    while (editor.snapshot.redo !== undefined) editor.travel('redo');
    expect(bytes()).toEqual(edited);
  },
);
