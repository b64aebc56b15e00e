import { expect, test } from 'vitest';
import { shippedWorld } from '../support/games';
import { sessionOf, type } from '../support/session';

const WINS = {
  castle: `
    east, east, pick up shield, west, south, attack medusa, south, west, pick up dagger, east, north, east, attack
    dracula, south, north, west, north, west, west`,
  tower: `
    give sword to gargoyle, show parcel to gargoyle, north, down, pick up tray, west, pull lever, up, east, east,
    northwest, west, give tray to fettle, south, give parcel to cook, east, pull bolt, east, open cover, pick up
    cake, west, south, east, put tray on hook, west, down, east, put cake in spout, west, west, up, east, south,
    pick up milk, east, east, pick up flower, west, west, down, west, give flower to dragon, up, give milk to cook,
    pick up cocoa, pick up jar, east, north, pour jar in pan, wait, wait, wait, up, pull aunt maud, west, search
    dictionary, pick up candle, pick up bookworm, east, east, look under bed, give bookworm to book, pick up
    handbook, west, up, put candle in cauldron, east, turn telescope, pick up violet, west, put violet in cauldron,
    down, west, give handbook to raven, pick up label, east, east, pick up sock, west, up, put sock in cauldron,
    pick up potion, up, pour potion on bell, pick up bell, up, give cocoa to gloam, put label on gloam, ring bell,
    open cage`,
};

test.each([
  ['castle', 19, 0],
  ['tower', 91, 88],
])(
  'a solution of the %s that a player has kept still wins, in %i turns and with %i points',
  async (id, turn, score) => {
    const session = sessionOf(shippedWorld(id));
    await type(session, ...WINS[id].replace(/\s+/g, ' ').split(', '));
    expect(session.standing).toMatchObject({ status: 'won', turn, score });
  },
);
