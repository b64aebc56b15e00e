import { expect, it } from 'vitest';
import { commandAskedFor } from '../../../src-main/engine/core/gameQuestions';
import { type } from '../../support/session';
import { play } from '../../support/worlds';

it.each([
  ['hint about the well', 'hint about the well'],
  ['hint well', 'hint about well'],
  ['Help me with the dragon!', 'hint about the dragon'],
  ["I'm stuck on the boiler", 'hint about the boiler'],
  ['can I have a hint for 2?', 'hint about 2'],
  ['how do I get past the troll', 'hint about get past the troll'],
  ['how do I get the last points?', 'hint about points'],
  ['which points am I missing?', 'hint about points'],
  ['can I have a hint', 'hint'],
  ['hint please', 'hint'],
  ["I'm a bit stuck, can you give me a clue?", 'hint'],
  ['How many points have I got so far?', 'score'],
  ["what's my score?", 'score'],
  ['how am I doing?', 'score'],
  ['what are my goals now?', 'goals'],
  ["Remind me what's left to do", 'goals'],
  ['remind me what I still need to do', 'goals'],
  ['what have I done so far?', 'goals'],
  ["Is there anything I've missed?", 'goals'],
  ['what am I supposed to be doing?', 'goals'],
  ['is the game still winnable?', 'winnable'],
])('"%s" asks the game for %s', (line, command) => {
  expect(commandAskedFor(line)).toBe(command);
});

it.each([
  'help the cook',
  'can you help me?',
  'what is in the box',
  'give clue',
  'get the score',
  'can I go left?',
  'is the door stuck?',
  'is it stuck?',
  'ask the cook for a hint about milk',
  'what do you need?',
  'what do you want me to do?',
])('"%s" is left to the story', (line) => {
  expect(commandAskedFor(line)).toBeUndefined();
});

it('a question about the game is answered within a chain, and takes no turn', async () => {
  const session = play();
  expect((await type(session, "east. What's my score?")).text).toContain(
    'This game keeps no score. You have taken 1 turn.',
  );
});
