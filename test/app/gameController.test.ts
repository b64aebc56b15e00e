import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { GameController } from '../../src-main/app/play/gameController';
import { plainText } from '../../src-main/engine/core/text/passage';
import { HeldSearches, HOUSE, startInMemory } from '../support/memory';

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => vi.useRealTimers());

function start(earlier = undefined) {
  const program = startInMemory(earlier);
  const [searches, notices] = [new HeldSearches(), []];
  const controller = new GameController(program.catalog, searches, (notice) => notices.push(notice));
  const open = (key) => controller.open(controller.listed(key), 'continue');
  return { ...program, controller, searches, notices, open };
}

async function playing(key = 'house') {
  const program = start();
  await program.open(key);
  return program;
}

async function searchBegun(searches) {
  while (!searches.finish) await new Promise(setImmediate);
}

const textOf = async (answer) => plainText((await answer).reply.passages);

describe('lines', () => {
  it('are answered in the order sent, each with the game as it left it', async () => {
    const { controller, searches } = await playing();
    const order = [];
    const answers = ['winnable', 'north', 'south'].map((line) => controller.send(line).finally(() => order.push(line)));
    await searchBegun(searches);
    expect(order).toEqual([]);
    searches.finish();
    expect((await Promise.all(answers)).map(({ snapshot }) => snapshot.standing.place)).toEqual([
      'Hall',
      'Garden',
      'Hall',
    ]);
    expect(order).toEqual(['winnable', 'north', 'south']);
    expect(await textOf(answers[0])).toBe('Yes, you can still win.');
  });

  it('stop a search that has kept them waiting', async () => {
    const { controller, searches } = await playing();
    const [hint, walk] = [controller.send('hint'), controller.send('north')];
    await searchBegun(searches);
    await vi.advanceTimersByTimeAsync(1500);
    expect(await textOf(hint)).toBe('The search was stopped.');
    expect((await walk).snapshot.standing.place).toBe('Garden');
  });

  it('leave a search alone for as long as none waits behind it', async () => {
    const { controller, searches } = await playing();
    const hint = controller.send('hint');
    await searchBegun(searches);
    await vi.advanceTimersByTimeAsync(60_000);
    searches.finish();
    expect(await textOf(hint)).toContain('Hint 1 of 3');
  });

  it('go on being answered after a fault in the program', async () => {
    const { controller, searches } = await playing();
    searches.judge = () => Promise.reject(new TypeError('a bug'));
    expect(await textOf(controller.send('hint'))).toContain('your game is safe: a bug');
    expect((await controller.send('north')).reply.outcome).toBe('done');
  });
});

it('a cancelled search changes nothing, and does not count as help', async () => {
  const { controller, searches } = await playing();
  const hint = controller.send('hint');
  await searchBegun(searches);
  searches.cancel();
  expect(await hint).toMatchObject({ reply: { outcome: 'refused' }, snapshot: { canUndo: false } });
  expect(controller.game.session.guided).toBe(false);
});

it('a verdict is volunteered only for the position that the player is still in', async () => {
  const { controller, searches, notices } = await playing('corridor.txt');
  await controller.send('guide always');
  await vi.advanceTimersByTimeAsync(0);
  await searchBegun(searches);
  const stale = searches.finish;
  searches.finish = undefined;
  await controller.send('w w w w w w w');
  stale();
  await vi.advanceTimersByTimeAsync(0);
  await searchBegun(searches);
  searches.finish();
  await vi.waitFor(() => expect(notices).toMatchObject([{ kind: 'verdict', verdict: 'lost' }]));
});

describe('opening a game', () => {
  it('first stores the one that was open', async () => {
    const first = await playing();
    await first.controller.send('north');
    await first.open('corridor.txt');
    expect((await start(first).open('house')).snapshot.standing.place).toBe('Garden');
  });

  it('that does not load leaves the open one as it was', async () => {
    const { controller, files, open } = await playing();
    files.texts['corridor.txt'] = '1 2 9\nP?';
    await expect(open('corridor.txt')).rejects.toThrow('Unknown symbol');
    expect((await controller.send('north')).snapshot.title).toBe('The House');
  });

  it('is refused for a key that no menu lists', () => {
    expect(() => start().controller.listed('../elsewhere')).toThrow('no longer there');
  });
});

describe('the main menu', () => {
  const titles = ({ worlds }) => worlds.map(({ title, pending }) => (pending ? 'pending' : title));
  const settled = ({ notices }) => vi.waitFor(() => titles(notices.at(-1).menu));

  it('does not wait for a world to be read, and tells when it has been', async () => {
    const program = start();
    expect(titles(program.controller.mainMenu())).toEqual(['pending']);
    expect(await settled(program)).toEqual(['The House']);
  });

  it('reads a world again only when it has changed', async () => {
    const first = start();
    first.controller.mainMenu();
    await settled(first);
    first.files.reads.length = 0;
    expect([titles(start(first).controller.mainMenu()), first.files.reads]).toEqual([['The House'], []]);

    first.files.texts.house = HOUSE.replace('The House', 'The Hut');
    const later = start(first);
    later.controller.mainMenu();
    expect(await settled(later)).toEqual(['The Hut']);
  });

  it.each(['', '{}', '[1]', '[["a",null]]'])(
    'is the same with %j for a cache, which cannot be written',
    async (text) => {
      const first = start();
      first.store.files.set('cache/summaries.json', text);
      const later = start(first);
      later.store.locked.add('cache/summaries.json');
      later.controller.mainMenu();
      expect([await settled(later), later.problems]).toEqual([['The House'], []]);
    },
  );
});
