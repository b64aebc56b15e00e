import { folderWith } from '../support/disk';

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
