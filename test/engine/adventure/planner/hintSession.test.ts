import { describe, expect, it } from 'vitest';
import { plannerFor } from '../../../../src-main/engine/planners';
import { shippedWorld } from '../../../support/games';
import { followHints, sessionOf, type } from '../../../support/session';
import { play, room, thing } from '../../../support/worlds';

async function threeLevels(session, question = 'hint') {
  const replies = [await type(session, question), await type(session, 'hint'), await type(session, 'hint')];
  return replies.map(({ text }) => text.replace(/^Hint \d of 3: | \(HINT again.*/g, ''));
}

/** All that the hints say and the game replies, in order, until the game ends. */
async function hintedGame(session) {
  const told = [];
  while (session.standing.status === 'playing' && told.length < 200) {
    const { text, command } = await type(session, 'hint');
    told.push({ isHint: true, text }, ...(command ? [await type(session, command)] : []));
  }
  return told;
}

const fixed = (id, place, more) => thing(id, place, { fixed: true, ...more });
const inCellar = 'drop sword. take parcel. show parcel to gargoyle. n. drop parcel. d';
const tower = shippedWorld('tower');

describe('the three levels', () => {
  it('are about a thing that the plan picks up in passing, if that comes first', async () => {
    const session = sessionOf(tower);
    await type(session, inCellar);
    expect(await threeLevels(session)).toEqual(['You will need the tray.', 'Pick up the tray.', 'type PICK UP TRAY.']);
  });

  const fetchAndGive = {
    things: [thing('fish', 'kitchen'), fixed('bowl', 'pantry'), fixed('plate', 'hall')],
    rules: [{ on: 'put fish in bowl', end: 'won' }],
    hints: [{ for: 'won', nudge: 'It is empty.', goal: 'Fetch the fish, go to the pantry, and put it in the bowl.' }],
  };

  it("use the author's goal while all of it is still to do", async () => {
    expect((await threeLevels(play(fetchAndGive)))[1]).toBe(fetchAndGive.hints[0].goal);
  });

  it('never ask for a part of it that is done', async () => {
    const session = play(fetchAndGive);
    await type(session, 'east. take fish');
    expect((await threeLevels(session))[1]).toBe('In the pantry, put the fish in the bowl.');
  });

  it('do not tell of one solution and then give the command for another', async () => {
    const session = play({
      things: [thing('fish', 'bag'), fixed('bowl', 'hall'), fixed('plate', 'hall')],
      rules: [{ on: ['put fish in bowl', 'put fish on plate'], end: 'won' }],
      hints: [{ for: 'won', nudge: 'It is empty.', goal: 'Put the fish on the plate.' }],
    });
    expect((await threeLevels(session)).slice(1)).toEqual(['Put the fish in the bowl.', 'type PUT FISH IN BOWL.']);
  });

  it('point to no clue that lies another way', async () => {
    const session = play({
      start: 'kitchen',
      things: [fixed('note', 'hall'), fixed('lever', 'pantry')],
      rules: [{ on: 'pull lever', end: 'won' }],
      hints: [{ for: 'won', clue: 'note', nudge: 'Something wants pulling.', goal: 'Pull the lever.' }],
    });
    expect(await threeLevels(session)).toEqual(['Something wants pulling.', 'Pull the lever.', 'type EAST.']);
  });

  it('end with a whole journey', async () => {
    const session = play({ things: [fixed('lever', 'pantry')], rules: [{ on: 'pull lever', end: 'won' }] });
    await type(session, 'east. west');
    expect((await threeLevels(session))[2]).toBe('type GO TO KITCHEN THEN EAST.');
  });
});

describe('a password', () => {
  const safe = { on: 'say 4729', needs: { in: 'hall' }, end: 'won' };
  const clerk = (more) => [{ id: 'clerk', kind: 'bystander', name: 'clerk', in: 'pantry', text: 'Bored.', ...more }];
  const places = {
    'a thing to read': { things: [thing('slip', 'pantry', { read: 'It says 4729.' })] },
    'a thing in a closed box': {
      things: [fixed('box', 'pantry', { container: true, open: false }), thing('slip', 'box', { text: 'It is 4729.' })],
    },
    'a detail': {
      rooms: [room('hall', { east: 'yard' }), { ...room('yard', { west: 'hall' }), details: { chalk: 'It is 4729.' } }],
    },
    'a topic': { characters: clerk({ topics: { code: '"4729."' } }) },
    'a rule that needs a gift': {
      things: [thing('bun', 'kitchen')],
      characters: clerk(),
      rules: [safe, { on: 'give bun to clerk', say: '"4729."', do: [{ move: 'bun', to: 'nowhere' }] }],
    },
  };

  it.each(Object.keys(places))('is not given before the game has told it, by %s', async (place) => {
    const session = play({ rules: [safe], ...places[place] });
    const told = await hintedGame(session);
    expect(told.find(({ text }) => text.includes('4729')).isHint).toBeUndefined();
    expect(session.standing.status).toBe('won');
  });

  it("waits for the author's clue where it is the answer to a riddle", async () => {
    const session = play({
      things: [fixed('riddle', 'kitchen', { text: 'What has keys and no locks?' })],
      rules: [{ on: 'say piano', end: 'won' }],
      hints: [{ for: 'won', clue: 'riddle', nudge: 'It makes music.', goal: 'Say piano.' }],
    });
    const told = (await hintedGame(session)).map(({ text }) => text).join('\n');
    expect(told).toMatch(/no locks[^]*piano/i);
    expect(told).not.toMatch(/piano[^]*no locks/i);
  });

  it('is given at once to a player who has heard it', async () => {
    const session = play({ rules: [safe], ...places['a thing to read'] });
    await type(session, 'e. e. read slip. w. w');
    expect((await threeLevels(session))[2]).toBe('type SAY 4729.');
  });
});

describe('HINT ABOUT', () => {
  const twoPuzzles = () =>
    play({
      things: [fixed('lever', 'hall'), fixed('wheel', 'kitchen'), fixed('gong', 'pantry'), fixed('rug', 'hall')],
      rules: [
        { on: 'pull lever', do: [{ set: 'pulled' }] },
        { on: 'turn wheel', do: [{ set: 'turned' }] },
        { on: 'search rug', needs: { unset: 'dusted' }, do: [{ set: 'dusted' }, { points: 3, for: 'dust' }] },
        { on: 'hit gong', needs: { set: ['pulled', 'turned'] }, end: 'won' },
      ],
    });

  it('chooses the puzzle, and keeps to it until it is solved', async () => {
    const session = twoPuzzles();
    await type(session, 'east. west');
    expect((await threeLevels(session, 'hint about wheel'))[1]).toBe('In the kitchen, turn the wheel.');
    await type(session, 'east. turn wheel');
    expect((await threeLevels(session))[1]).toBe('In the hall, pull the lever.');
  });

  it('says so where another puzzle comes first', async () => {
    const session = sessionOf(tower);
    await type(session, inCellar, 'w. u');
    expect((await type(session, 'hint about the well')).text).toMatch(/^Hint 1 of 3: Something else comes first\./);
  });

  it('tells nothing of what the player has not met', async () => {
    const session = twoPuzzles();
    expect((await type(session, 'hint about gong')).text).toBe((await type(session, 'hint about zebra')).text);
  });

  it('says that a puzzle is solved, or that a thing is not needed', async () => {
    const session = sessionOf(tower);
    await type(session, inCellar);
    expect((await type(session, 'hint about gargoyle')).text).toMatch(/^You have done that already/);
    expect((await type(twoPuzzles(), 'hint about rug')).text).toMatch(/^You can win from here without/);
  });

  it('leads to the points that the win does not bring', async () => {
    const session = twoPuzzles();
    expect((await threeLevels(session, 'hint about points'))[2]).toBe('type SEARCH RUG.');
    expect((await type(session, 'search rug', 'hint about points')).text).toBe('You have all that there is to be had.');
  });

  it('leads to no points that would lose the game', async () => {
    const session = play({
      things: [fixed('lever', 'hall'), thing('cake', 'hall')],
      rules: [
        {
          on: 'eat cake',
          do: [
            { move: 'cake', to: 'nowhere' },
            { points: 1, for: 'greed' },
          ],
        },
        { on: 'pull lever', needs: { carrying: 'cake' }, end: 'won' },
      ],
    });
    expect((await type(session, 'hint about points')).text).toMatch(/^I know of no way to do that and still win/);
  });

  it("points, asked again and again before the last move, brings the tower's full score", async () => {
    const session = sessionOf(tower);
    const { plan } = plannerFor(tower).judge(session.state);
    await type(session, ...plan.slice(0, -1));
    for (let reply, asked = 0; /^Hint/.test((reply = await type(session, 'hint about points')).text);) {
      if (reply.command) await type(session, reply.command);
      expect(++asked).toBeLessThan(200);
    }
    await followHints(session);
    expect(session.standing).toMatchObject({ status: 'won', score: 100 });
  });
});
