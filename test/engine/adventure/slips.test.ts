import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Adventure } from '../../../src-main/engine/adventure/adventure';
import { parseWorld } from '../../../src-main/engine/adventure/loader/parseWorld';
import { withMended, withSilenced } from '../../../src-renderer/editor/proof/cures';
import { plannerFor } from '../../../src-main/engine/planners';
import { adventureOf, sourceOf } from '../../generators/worlds';

const WORLD = `format: 2
id: school
title: School
rooms:
  - id: hall
    name: Hall
    exits:
      north: lab
  - id: lab
    name: Science Lab
    exits:
      south: hall
things:
  - id: key
    name: key
    in: hall
    worth: 5
    text: It is small.
rules:
  - on: rub key
    say: It shines.
    do:
      - set: shiny
    end: won
hints:
  - for: won
    nudge: Polish something.
    goal: Rub the key.
`;

function findings(yaml, rooms = 2) {
  try {
    return Adventure.load(parseWorld(sourceOf(yaml, rooms))).warnings;
  } catch (error) {
    if (!error.findings) throw error;
    return error.findings;
  }
}
const dataOf = (yaml) => parseWorld(sourceOf(yaml, 2)).yaml.data;

// prettier-ignore
test.each([
  ['name: Science Lab', 'name:Science Lab', 10, 'A colon needs a space after it. Write: name: Science Lab'],
  ['- id: lab', '- id:lab', 9, 'Write: - id: lab'],
  ['north: lab', 'north:lab', 8, 'A colon needs a space after it.'],
  ['north: lab', 'north: { to:lab }', 8, 'Put one after "to:".'],
  ['- id: lab', '-id: lab', 9, 'A dash needs a space after it.'],
  ['- id: lab', '– id: lab', 9, 'plain dash'],
  ['name: Hall', 'name = Hall', 6, 'Write: name: Hall'],
  ['name: Hall', 'name Hall', 6, 'A key needs a colon after it. Write: name: Hall'],
  ['things:', 'things', 13, 'Write: things:'],
  ['    name: Science', '   name: Science', 10, 'starts with 3 spaces, and should start with 4 spaces'],
  ['    in: hall', '\tin: hall', 16, 'a tab. Start it with 4 spaces'],
  ['      north', '    north', 8, '"north" belongs under "exits:"'],
  ['      north: lab', '      north: lab\n      dark: true', 9, '"dark" is indented too far. Line it up with "exits:"'],
  ['It is small.', '“It says: keep out”', 18, 'only straight ones (") count. Write: text: "It says: keep out"'],
  ['in: hall', 'in: “hall”', 16, 'curly'],
  ['It is small.', '"It is small.', 18, 'no closing "'],
  ['It is small.', '"Keep out," it says.', 18, 'Write: text: "\\"Keep out,\\" it says."'],
  ['It is small.', "'It's small.'", 18, 'Write: text: "It\'s small."'],
  ['It is small.', 'It is small.\n    It is also brass.', 19, 'If it goes on with the text above, start it with 6 spaces'],
  ['worth: 5', 'words: [brass, opener', 17, 'Add ] at the end'],
  ['the key.\n', 'the key.\n  - id: yard\n    name: Yard\n    exits:\n      south: hall\n', 29, 'a room, but it is in the list of hints. Move it into the list under "rooms:", which starts on line 4'],
  ['the key.\n', 'the key.\n  - { id: cat, kind: bystander, name: cat, in: hall, text: Fat. }\n', 29, 'under a new line that says "characters:"'],
  ['the key.\n', 'the key.\nrooms:\n  - { id: yard, name: Yard }\n', 29, 'Move what is under this one to the end of that'],
  ['    text: It is small.', '    text: It is small.\n    id: pen\n    name: pen\n    in: hall', 19, 'put a dash before it'],
  ['name: Hall', 'name: Hall\n    description: Long.', 7, 'goes in Rooms.txt. Move it there, on a line that starts "hall: "'],
  ['name: Hall', 'name: Hall\n    items: [key]', 7, 'give it "in: hall"'],
  ['text: It is', 'description: It is', 18, 'Write "text" in its place'],
  ['north: lab', 'n: lab', 8, 'Write "north" in its place'],
  ['north: lab', 'north: { to: lab, locked: true, key: key }', 8, '"door: true", "locked: true" and "key: key"'],
  ['north: lab', 'north: { to: lab, needs: key }', 8, 'write "needs: { carrying: key }"'],
  ['on: rub key', 'on: switch-on key', 20, 'is a verb\'s id. Write one of its words'],
  ['    end: won', '    end: won\n  - { on: kiss key, say: It blushes. "Well," it says. "Who, me?", do: [{ set: shiny }] }', 25, "in 'single quotes'"],
  ['    end: won', '    end: won\n  - { on: kiss key, say: It says "thanks, citizen." }', 25, "in 'single quotes'"],
  ['    end: won', '    end: won\n  - { on: kiss key, say: That makes {turns}., do: [{ set: shiny }] }', 25, 'braces of its own'],
  ['say: It shines.', 'needs: [shiny]', 21, '"needs: { set: shiny }" for a flag'],
  ['set: shiny', 'give: key', 23, '{ move: THING, to: bag }'],
  ['set: shiny', 'explode: key', 23, '"explode" is not an effect. The effects are set, unset, move'],
  ['set: shiny', 'win', 23, '{ end: won }'],
  ['set: shiny', 'points: 5', 23, '{ points: …, for: … }'],
  ['set: shiny', 'set: shiny\n        go: lab', 23, 'a dash of its own'],
  ['- set: shiny', 'set: shiny', 22, 'with a dash and a space'],
  ['worth: 5', 'topics:\n      tea:\n        - { say: Yes., do: [{ set: shiny }] }', 19, 'put the list under "say:"'],
  ['worth: 5', 'worth: "2.000"', 17, 'plain digits'],
])('%j typed as %j gets one message, with its line and its cure', (right, typed, line, cure) => {
  const yaml = WORLD.replace(right, typed);
  const excerpt = yaml.split('\n')[line - 1];
  expect(findings(yaml)).toMatchObject([{ line, excerpt, message: expect.stringContaining(cure) }]);
});

test('a rule that names a detail is told to make a thing of it', () => {
  const yaml = WORLD.replace('name: Hall', 'name: Hall\n    details: { "floor, tiles": Cold. }').replace(
    'rub key',
    'rub tiles',
  );
  expect(findings(yaml)).toMatchObject([{ line: 21, message: expect.stringContaining('Make it a thing') }]);
});

test('a line of the starter that is one space out is named, and the repair gives the same world', () => {
  const starter = readFileSync('resources/starter/World.yaml', 'utf8');
  const lines = starter.split('\n');
  let slips = 0;
  for (const [at, line] of lines.entries()) {
    for (const typed of /^ +\S/.test(line) ? [line.slice(1), ` ${line}`] : []) {
      const yaml = lines.with(at, typed).join('\n');
      const found = findings(yaml);
      // The only line under a key may start anywhere to the right of it.
      if (found.length === 0) continue;
      slips++;
      expect(found, typed).toMatchObject([{ line: at + 1 }]);
      expect(dataOf(withMended(yaml, found[0]))).toEqual(dataOf(starter));
    }
  }
  expect(slips).toBeGreaterThan(50);
});

test('the same slip made on many lines gets a message for each', () => {
  expect(findings(WORLD.replace(/(name|text): /g, '$1:')).map(({ line }) => line)).toEqual([6, 10, 15, 18]);
});

test.each([
  ['a Markdown fence', `\`\`\`yaml\n${WORLD}\`\`\`\n`],
  ['words around the fence', `Here is your world:\n\n\`\`\`yaml\n${WORLD}\`\`\`\nHave fun: it works!`],
  ['a fence around one part', WORLD.replace('hints:', '```yaml\nhints:') + '```'],
  ['numbers in quotes', WORLD.replace('worth: 5', 'worth: "5"').replace('format: 2', "format: '2'")],
  ['an empty list', `${WORLD}characters:\n`],
])('a world with %s is the same world', (_, yaml) => {
  expect(findings(yaml)).toEqual([]);
  expect(dataOf(yaml)).toEqual(dataOf(WORLD));
});

test('yes, a number for a name and words without brackets are read as they are meant', () => {
  const yaml = WORLD.replace('name: key', 'name: 101\n    edible: Yes\n    words: opener, brass thing');
  expect(dataOf(yaml).things[0]).toMatchObject({ name: '101', edible: true, words: ['opener', 'brass thing'] });
});

test('a comment silences the warnings that it names on its own line or the next, and never an error', () => {
  const warned = WORLD.replace('say: It shines.', 'needs: { unset: rusty }');
  const above = (comment, yaml = warned) => findings(yaml.replace('    needs', `    # ${comment}\n    needs`));
  expect(findings(warned)).toMatchObject([{ code: 'unset-flag' }]);
  expect(above('cperia-ignore')).toEqual([]);
  expect(above('cperia-ignore art, unset-flag: chapter two sets it')).toEqual([]);
  expect(findings(warned.replace('rusty }', 'rusty } # cperia-ignore'))).toEqual([]);
  expect(above('cperia-ignore dead-end')).toHaveLength(1);
  expect(findings(warned.replace('rules:', '# cperia-ignore\nrules:'))).toHaveLength(1);
  expect(above('cperia-ignore', warned.replace('rusty', 'shiney'))).toMatchObject([{ severity: 'error' }]);
});

test('a dead end that is meant can be silenced', () => {
  const yaml = WORLD.replace('rules:\n', 'rules:\n  - { on: eat key, do: [{ move: key, to: nowhere }] }\n');
  const audit = (text) => plannerFor(adventureOf(text, 2)).audit();
  const [deadEnd] = audit(yaml);
  expect(deadEnd).toMatchObject({ code: 'dead-end', line: 20 });
  expect(audit(withSilenced(yaml, deadEnd))).toEqual([]);
});

test('a fixed thing that is needed gets a warning until something in its room mentions it', () => {
  const yaml = WORLD.replace('worth: 5', 'fixed: true');
  expect(findings(yaml)).toMatchObject([{ severity: 'warning', code: 'unmentioned', line: 17 }]);
  expect(findings(yaml.replace('fixed: true', 'fixed: true\n    here: A key is nailed up.'))).toEqual([]);
  expect(findings(yaml.replace('name: Hall', 'name: Hall\n    details: { wall: Keys hang on it. }'))).toEqual([]);
});
