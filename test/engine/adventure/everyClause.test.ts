import { expect, test } from 'vitest';
import { sessionOf, type } from '../../support/session';
import { fixed, flagsIn, person, room, sets, thing, worldOf } from '../../support/worlds';

const wharf = worldOf({
  roomHolds: 30,
  bagHolds: 20,
  rooms: [
    {
      ...room('wharf', {
        east: 'deck',
        west: 'office',
        north: { to: 'town', needs: { set: 'passed' }, blocked: 'The sentry wants a gown.' },
      }),
      details: { boat: 'Green and gold.', kennel: 'It says PRINCESS.', mast: 'Tall.' },
    },
    room('deck', { west: 'wharf', up: { to: 'nest', kind: 'ladder' } }),
    room('nest', { down: 'deck' }),
    room('office', { east: 'wharf' }),
    room('town', { south: 'wharf' }),
  ],
  things: [
    ...['jack', 'coach', 'lectern', 'range', 'spout', 'rope', 'desk', 'plank'].map((id) => fixed(id, 'wharf')),
    fixed('tree', 'wharf', { name: 'orange tree' }),
    fixed('rigging', 'deck'),
    fixed('facade', 'wharf', { name: 'grand door', replies: { open: 'It is only paint.' } }),
    thing('axe', 'office'),
    thing('shovel', 'wharf'),
    ...['music', 'pegs', 'kettle', 'wine', 'kite', 'stick', 'ribbon', 'rose', 'pan'].map((id) => thing(id, 'bag')),
    ...['orange', 'note'].map((id) => thing(id, 'nowhere')),
  ],
  characters: [
    person('sentry', 'wharf', { topics: { weather: { ask: 'Will it rain?', say: 'It will.' } } }),
    person('clerk', 'office', { pronoun: 'she', topics: { credit: { ask: 'Do you give credit?', say: 'Never.' } } }),
  ],
  rules: [
    sets(['turn jack', 'raise coach'], 'raised'),
    sets('put music on lectern', 'pegged', { say: 'You peg it to the lectern.' }),
    sets('put kettle on range', 'boiled'),
    sets('open wine', 'uncorked', { say: 'It is from the Loire.' }),
    sets('untie rope', 'loose', { say: 'You cast off. Step aboard and steer.' }),
    sets('put stick on kite', 'braced'),
    sets('tie ribbon to kite', 'tailed'),
    sets('search desk', 'searched'),
    sets('push plank', 'leant', { say: 'It falls against the wall.' }),
    sets('give rose to clerk', 'wooed'),
    { on: 'take axe', needs: { unset: 'paid' }, say: 'Two dollars.' },
    sets('pull desk', 'paid'),
    sets('say shadow', 'guessed'),
    sets('push desk', 'passed'),
    { on: 'shake tree', do: ['orange', 'note'].map((move) => ({ move, to: 'bag' })) },
  ],
});

async function after(...lines) {
  const session = sessionOf(wharf);
  const reply = await type(session, ...lines);
  return { ...reply, ...session.report, flags: [...flagsIn(wharf, session.state)].sort().join(' ') };
}

test.each([
  ['jack up the coach and put the kettle on', 'boiled raised'],
  ['peg the music to the lectern', 'pegged'],
  ['mend the kite with the stick and the ribbon', 'braced tailed'],
  ['tie on the ribbon', 'tailed'],
  ['a shadow', 'guessed'],
  ['lean the plank against the wall', 'leant'],
  ['pick an orange and search the desk for a note', 'searched'],
  ["drop the wine, since it's from the Loire", ''],
  ['step aboard', ''],
  ['pretend to untie the rope', ''],
  ['buy a drink at the desk', ''],
])('"%s" sets "%s"', async (line, flags) => expect((await after(line)).flags).toBe(flags));

test.each([
  [['step aboard'], 'deck'],
  [['get on the boat'], 'deck'],
  [['e', 'climb the rigging'], 'nest'],
  [['w', 'go back and head east'], 'deck'],
  [['e. u', 'row home'], 'wharf'],
  [['go and see the clerk'], 'office'],
  [['see what is down the west door'], 'office'],
  [['w', 'I need a permit to go back to the wharf'], 'office'],
])('%j ends in the %s', async (lines, place) => expect((await after(...lines)).room).toBe(place));

test.each([
  [['tell the sentry that I need to get to town'], /^The sentry wants a gown\./],
  [['w', 'how much is the axe?'], /^Two dollars\./],
  [['w', 'ask the clerk if I can borrow a pen'], /^The clerk offers you no pen\./],
  [['w', 'ask the clerk how to mend a kite'], /^The clerk has no ready answer as to how to mend a kite, but /],
  [['w', 'give her the rose and ask her to marry me'], /^wooed!\nThe clerk /],
  [['w', 'clerk, what is the time?'], /^The clerk cannot tell you what the time is\./],
  [['clerk, will you sign my card?'], /^No answer comes\./],
  [['see if something is blocking the spout'], /^Just the spout\.$/],
  [['try the grand door'], /^It is only paint\.$/],
  [['remove the shovel'], /^You pick up the shovel/],
  [['open the coach and see what is wrong'], /Just the coach\.$/],
  [['look up the tree'], /^Just the tree\.$/],
  [['look in the kennel'], /^It says PRINCESS\.\nYou find nothing more\.$/],
  [["take the shovel, then see if there's a spare rail around"], /You see no sign of any spare rail/],
])('%j is answered', async (lines, text) => expect((await after(...lines)).text).toMatch(text));
