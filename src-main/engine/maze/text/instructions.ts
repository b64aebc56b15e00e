import { prose, type Passage } from '../../core/text/passage';

const fixed = (...lines: string[]): Passage => ({ style: 'fixed', text: lines.join('\n') });

export const INSTRUCTIONS: readonly Passage[] = [
  prose(
    'Free every hostage by stepping on them, then reach the exit before your steps run out. ' +
      'A move, a push and a wait each cost one step. Laying a bomb is free, and so is anything that is refused.',
  ),
  prose('Walk into a box to push it onto plain floor, one box at a time. Step on a warp to come out at its twin.'),
  prose(
    'Step on a bomb to pick it up. You can hold three, and a fourth is thrown away. ' +
      'Lay one on the plain floor beside you and it explodes three steps later, clearing walls and boxes from the ' +
      '3 × 3 squares around it and setting off any other bomb there. Keep yourself and the hostages out of the blast.',
  ),
  fixed('P you       H hostage   E exit       X wall', 'B box       o bomb      @ lit bomb   0-9 warps'),
  fixed(
    'u d l r       move up, down, left, right',
    'bu bd bl br   lay a bomb on that side',
    'w             wait',
    'cz rz         undo, redo',
    'q             give up; once more for the menu',
    'q!            leave the program',
  ),
  prose(
    'Several keys may stand on one line, with spaces between. Words work too: MOVE NORTH, BOMB LEFT, WAIT, ' +
      'GO TO 3 5 to walk to row 3, column 5, and GO TO HOSTAGE, BOMB, WARP or EXIT for the nearest.',
  ),
  prose('LOOK, LOOK RIGHT, LOOK 3 5, ROW 3 and COLUMN 5 tell the board in words, and cost no step.'),
];

export const CREDITS: readonly Passage[] = [
  prose(
    'Hostage Rescue follows the 2013 game by Srinivasa Santosh Kumar, whose map files and keys work here unchanged. ' +
      'The warps come from other versions of that game.',
  ),
  prose('This version and its mazes are by the CPeria developers.'),
];
