import { prose, type Passage } from '../../core/text/passage';

const COMMANDS = [
  ['MOVE NORTH, or N', 'Walk. Also S, E, W, UP and DOWN'],
  ['BACK, GO TO a room', 'Retrace a step, or return to a room you know'],
  ['LOOK, EXAMINE a thing', 'See the room (L), or look closely (X)'],
  ['PICK, DROP a thing', 'Fill and empty your bag. ALL works too'],
  ['INVENTORY, SCORE', 'What you carry (I), and how you are doing'],
  ['USE a thing ON a thing', 'Or say it your way: READ, OPEN, GIVE...'],
  ['ATTACK, TALK TO, ASK', 'Deal with whoever is here'],
  ['UNDO, REDO, AGAIN', 'Take back a move, even a fatal one; repeat'],
  ['HINT, WINNABLE, REWIND', 'For when you are stuck'],
  ['SAVE, LOAD', 'Add a name to keep several games'],
  ['RESTART, MENU, EXIT', 'Begin again, choose a game, or quit'],
];

export function helpFor(goal: string): Passage[] {
  const width = Math.max(...COMMANDS.map(([command]) => command.length)) + 2;
  return [
    prose(goal),
    { style: 'fixed', text: COMMANDS.map(([command, meaning]) => command.padEnd(width) + meaning).join('\n') },
    prose('Plain English works, and so do chains: LOOK AROUND THEN GO EAST. Tab completes a word.'),
  ];
}
