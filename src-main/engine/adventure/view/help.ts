import { prose, type Passage } from '../../core/text/passage';
import type { Property } from '../model/variable';
import type { World } from '../model/world';

const COMMANDS = [
  ['MOVE NORTH, or N', 'Walk. Also S, E, W, UP and DOWN'],
  ['BACK, GO TO a room', 'Retrace a step, or return to a room you know'],
  ['LOOK, EXAMINE a thing', 'See the room (L), or look closely (X)'],
  ['PICK, DROP a thing', 'Fill and empty your bag. ALL works too'],
  ['INVENTORY, FULL SCORE', 'What you carry (I), and how you are doing'],
  ['GOALS', 'The puzzles that you have met'],
  ['USE a thing ON a thing', 'Or say it your way: READ, OPEN, GIVE...'],
  ['ATTACK, TALK TO, ASK', 'Deal with whoever is here'],
  ['UNDO, REDO, AGAIN', 'Take back a move, even a fatal one; repeat'],
  ['HINT, WINNABLE, REWIND', 'For when you are stuck. Or HINT ABOUT a thing'],
  ['SAVE, LOAD', 'Add a name to keep several games'],
  ['RESTART, MENU, EXIT', 'Begin again, choose a game, or quit'],
];

export function helpFor({ goal, holders, things }: World): Passage[] {
  const has = (property: Property): boolean => things.some(({ properties }) => properties[property]);
  const extras = [
    holders.length > 0 && 'PUT a thing IN or ON another',
    has('open') && 'OPEN, CLOSE and UNLOCK',
    has('on') && 'TURN ON and OFF',
    has('worn') && 'WEAR and TAKE OFF',
    has('aboard') && 'GET IN and OUT',
  ].filter((extra) => extra !== false);
  const width = Math.max(...COMMANDS.map(([command]) => command.length)) + 2;
  return [
    prose(goal),
    { style: 'fixed', text: COMMANDS.map(([command, meaning]) => command.padEnd(width) + meaning).join('\n') },
    ...(extras.length > 0 ? [prose(`Here you can also ${extras.join('; ')}.`)] : []),
    prose('Plain English works, and so do chains: LOOK AROUND THEN GO EAST. Tab completes a word.'),
  ];
}
