import { folderWith } from './launch';

/** A full-score game of the castle. */
// prettier-ignore
export const CASTLE_WIN = [
  'move south', 'pick chalice', 'move north', 'move east', 'pick egg', 'move east', 'pick shield', 'move west',
  'move south', 'attack medusa', 'move south', 'pick proof', 'move west', 'pick dagger', 'move east', 'move north',
  'move east', 'attack dracula', 'move south', 'move north', 'move west', 'move north', 'move west', 'move west',
];

/** Won in 11 steps: fetch the bomb, lay it by the wall, stand back and walk through. */
const DRILL = `5 9 30
XXXXXXXXX
X...X...X
XPo.X.H.X
X...X..EX
XXXXXXXXX
`;

/** A data folder with two maps of the player's own, of which one is broken. */
export const dataWithMaps = () => folderWith({ 'maps/broken.txt': '1 3 9\nP?E\n', 'maps/drill.txt': DRILL });
