import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { played, put, startOn } from '../support/disk';
import { scratchFolder } from '../support/scratch';

const CORRIDOR = '1 4 9\nP.HE\n';

describe('the list of mazes', () => {
  const own = async (path) => (await startOn(path).mazes()).filter((maze) => maze.own);

  it('shows a broken map with its reason, and hides no other', async () => {
    const path = scratchFolder();
    put(join(path, 'maps/a.txt'), '1 4 9\nP?HE');
    put(join(path, 'maps/b.TXT'), CORRIDOR);
    expect((await own(path)).map(({ problem }) => problem)).toEqual([expect.stringMatching(/a\.txt:2: /), undefined]);
  });

  it('has each random maze that has been played, with what it was made from', async () => {
    const { path, folder, mazes } = startOn();
    const [first] = ['easy-maze-7', 'hard-maze-8'].map((name) => folder.files.addRandomMaze(name, CORRIDOR));
    await played(path, first.key, 'r');
    expect((await mazes()).filter(({ random }) => random)).toMatchObject([
      { random: { difficulty: 'easy', seed: 7 }, progress: { turn: 1 } },
    ]);
  });

  it('lets a game be continued after its map was edited', async () => {
    const path = scratchFolder();
    const map = put(join(path, 'maps/mine.txt'), CORRIDOR);
    await played(path, 'rescue/mine', 'r');
    rmSync(map);
    put(map, '2 2 5\nPH\nXE');
    expect((await played(path, 'rescue/mine', 'r r')).session.standing.status).toBe('won');
  });
});
