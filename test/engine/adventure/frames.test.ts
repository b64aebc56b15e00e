import { describe, expect, test } from 'vitest';
import { sessionOf, type } from '../../support/session';
import { fixed, flagsIn, person, room, sets, thing, worldOf } from '../../support/worlds';

const mill = worldOf({
  roomHolds: 30,
  rooms: [
    room('mill', {
      east: 'yard',
      up: 'loft',
      down: { to: 'race', needs: { carrying: 'brolly' }, say: 'The brolly makes a fine parachute.' },
    }),
    room('yard', { west: 'mill', north: 'kitchenette' }),
    room('kitchenette', { south: 'yard' }),
    room('loft', { down: 'mill', up: 'cap' }),
    room('cap', { down: 'loft' }),
    room('race', { up: 'mill' }),
  ],
  things: [
    ...['boat', 'beam', 'rats', 'pond', 'stump', 'butt', 'bench'].map((id) => fixed(id, 'mill')),
    fixed('bin', 'mill', { name: 'recycling bin' }),
    fixed('chest', 'mill', { container: true, open: false }),
    fixed('lamp', 'mill', { container: true }),
    thing('red', 'lamp', { name: 'red gel' }),
    thing('amber', 'mill', { name: 'amber gel' }),
    ...['small', 'large'].map((size) => thing(size, 'mill', { name: `${size} jug` })),
    ...['toffee', 'rattle', 'bottle', 'tin', 'brolly'].map((id) => thing(id, 'mill')),
    thing('axe', 'bag'),
    thing('veil', 'mill', { wearable: true }),
  ],
  characters: [
    person('miller', 'yard', { pronoun: 'he', topics: { flour: { ask: 'Is there any flour?', say: 'None.' } } }),
  ],
  rules: [
    sets('mend boat', 'mended'),
    sets('push beam', 'pushed'),
    sets('shake rattle', 'scared', { say: 'The rats bolt.' }),
    sets('break pond', 'broken'),
    sets('open bottle', 'uncorked'),
    sets('put tin in bin', 'recycled'),
    sets('cut stump with axe', 'split'),
    sets('fill small', 'filled'),
    sets('pour small into large', 'poured'),
    sets('give toffee to miller', 'treated'),
    sets('dial 23', 'dialled'),
  ],
});

async function after(...lines) {
  const session = sessionOf(mill);
  const reply = await type(session, ...lines);
  return { ...reply, ...session.report, flags: [...flagsIn(mill, session.state)].sort() };
}

describe('a whole sentence', () => {
  test.each([
    ['seal the leak in the boat', 'mended'],
    ['lean on the beam', 'pushed'],
    ['give the beam a good hard shove', 'pushed'],
    ['scare the rats off with the rattle', 'scared'],
    ['whirl the rattle as hard as I can', 'scared'],
    ['drive them away by shaking the rattle', 'scared'],
    ['whack a hole in the frozen pond', 'broken'],
    ['pull the cork out', 'uncorked'],
    ['recycle the tin', 'recycled'],
    ['chop up the stump', 'split'],
    ['run some water into the little jug', 'filled'],
    ['transfer the last pint from the small jug to the big one', 'poured'],
    ['e. w. bring the miller the toffee', 'treated'],
    ['e. w. carry the toffee out to the yard and hand it to the miller', 'treated'],
    ['twist the knob round to twenty-three', 'dialled'],
  ])('"%s" fires its rule', async (line, flag) => expect((await after(line)).flags).toEqual([flag]));

  test.each([
    ['pinch that toffee', ['toffee', 'axe']],
    ['sling the brolly over my shoulder', ['brolly', 'axe']],
    ['gather up an armful of the sticky toffee', ['toffee', 'axe']],
    ['take the tin. toss the axe and the tin aside', []],
    ['put the axe down for now', []],
    ['swap the red gel for the amber one', ['red', 'axe']],
    ['x tin. x toffee. take both of them', ['toffee', 'tin', 'axe']],
  ])('"%s" leaves %j in the bag', async (line, bag) => expect((await after(line)).bag).toEqual(bag));

  test.each([
    ['flip open the chest', 'You open the chest.'],
    ['cover my face with the veil', 'You put on the veil.'],
    ['size up the stump', 'Just the stump.'],
    ['read the label on the tin', 'Just the tin.'],
    ['look at the workbench', 'Just the bench.'],
    ['take the tin. look at the tin he gave me', 'Just the tin.'],
    ['look at the boat and then the beam', 'Just the boat.\nJust the beam.'],
    ["why isn't the lamp working?", 'Just the lamp.'],
    ['has anyone been at the toffee?', 'Just the toffee.'],
    ['how much do the tin and the bottle hold?', 'Just the tin.\nJust the bottle.'],
    ['is there anything in the butt?', 'You find nothing more.'],
    ['hit the boat with the tin', 'It would get you nowhere to hit the boat with the tin just now.'],
    ['e. Good day to you, sir', 'Is there any flour?'],
  ])('"%s" is answered with "%s"', async (line, text) => expect((await after(line)).text).toContain(text));

  test.each([
    ['e. w. go out to the yard and then on north', 'kitchenette'],
    ['e. w. go through to the kitchen', 'kitchenette'],
    ['e. w. find the yard', 'yard'],
    ['u. u. d. d. e. climb to the very top of the mill', 'cap'],
    ['e. back to the mill and up the stairs', 'loft'],
    ['take the brolly. use the brolly as a parachute', 'race'],
  ])('"%s" ends in the %s', async (line, end) => expect((await after(line)).room).toBe(end));
});

describe('no guess', () => {
  test.each([
    'throw the beam',
    'turn off the beam',
    'paint the tin',
    'move the tin',
    'compare the tin with the bin',
    'pull the beam from the toffee',
    'wipe my face with the rattle',
    'shout at the rats',
    'make a wish',
    'e. w. give the toffee to the king',
    'put the banana in the bin',
    'pour the blue jug into the large jug',
  ])('changes the game after "%s"', async (line) => expect((await after(line)).flags).toEqual([]));
});

describe('a line that asks for nothing', () => {
  test.each([
    ['cross my fingers', 'You cross your fingers. It changes nothing.'],
    ['Take a deep breath', 'You take a deep breath. It changes nothing.'],
    ['I hope we are not too late', 'The thought goes unanswered.'],
    ['I could murder a toffee', 'The thought goes unanswered.'],
    ['That ought to be enough', 'The thought goes unanswered.'],
  ])('"%s" gets "%s", and takes no turn', async (line, text) => {
    const session = sessionOf(mill);
    expect([(await type(session, line)).text, session.standing.turn]).toEqual([text, 0]);
  });
});
