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

  it('remembers the fewest steps, and whether the guide helped', async () => {
    const path = scratchFolder();
    put(join(path, 'maps/mine.txt'), CORRIDOR);
    const recordAfter = async (...lines) =>
      (await played(path, 'rescue/mine', ...lines)) && (await own(path))[0].record;
    expect(await recordAfter('w r r r')).toEqual({ steps: 4, guided: false });
    expect(await recordAfter('hint', 'r r r')).toEqual({ steps: 3, guided: true });
    expect(await recordAfter('w w r r r')).toEqual({ steps: 3, guided: true });
    expect(await recordAfter('r r r')).toEqual({ steps: 3, guided: false });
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
