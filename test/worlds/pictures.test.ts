import { describe, expect, test } from 'vitest';
import { PROP_ART } from '../../src-renderer/art/props';
import { objectsOf } from '../../src-renderer/art/room/architecture';
import { layOut } from '../../src-renderer/art/room/layout';
import { ItemPlaces } from '../../src-renderer/art/room/placement';
import { Viewport } from '../../src-renderer/art/room/viewport';
import { shippedWorld } from '../support/games';
import { shareInSight } from '../support/pictures';
import { sessionOf } from '../support/session';
import { transcriptsOf } from '../support/transcripts';

const ASPECTS = [2, 2.4, 3.2];

const spritesOf = (view, aspect) => layOut(new Viewport(aspect), view, new ItemPlaces(view).numbers);

/** Each view of a game that goes everywhere, with the state that it is of. */
async function momentsOf(game, transcript) {
  const session = sessionOf(game);
  const moments = [{ view: session.view, state: session.state }];
  const { commands } = transcriptsOf(game.world.id).find(({ name }) => name === transcript);
  for (const command of commands.flatMap((line) => line.split('. '))) {
    await session.submit(command);
    if (session.standing.status === 'playing') moments.push({ view: session.view, state: session.state });
  }
  return moments;
}

describe.each([
  ['tower', 'full-score.txt'],
  ['castle', 'rule-12-won.txt'],
])('in the %s', async (world, transcript) => {
  const game = shippedWorld(world);
  const moments = await momentsOf(game, transcript);
  const { state: start } = moments[0];
  const rooms = game.world.rooms.map(({ id }) => {
    const state = { ...start, room: id };
    return { state, view: game.view(state) };
  });

  test('whatever is drawn can be clicked', () => {
    const dumb = rooms.flatMap(({ view }) =>
      ASPECTS.flatMap((aspect) => spritesOf(view, aspect))
        .filter(({ noun, exit }) => !noun && !exit)
        .map(({ name }) => `${view.room.id}: ${name}`),
    );
    expect([...new Set(dumb)]).toEqual([]);
  });

  test('nothing that can be clicked is hidden behind the rest', () => {
    const hidden = moments.flatMap(({ view }) =>
      ASPECTS.flatMap((aspect) =>
        spritesOf(view, aspect)
          .filter((sprite, at, all) => !sprite.name && shareInSight(sprite, all.slice(at + 1)) < 0.15)
          .map(({ key }) => `${view.room.id}: ${key}`),
      ),
    );
    expect([...new Set(hidden)]).toEqual([]);
  });

  test('every object that a drawing shows answers to its name', () => {
    const unknown = rooms.flatMap(({ view: { room, fixtures }, state }) => {
      const props = [...room.props, ...fixtures.flatMap(({ prop }) => prop ?? [])];
      return [...objectsOf(room.setting), ...props.flatMap((prop) => PROP_ART[prop].shows ?? [])]
        .filter((name) => game.parser().parse(`examine ${name}`, state).kind !== 'command')
        .map((name) => `${room.id}: ${name}`);
    });
    expect(unknown).toEqual([]);
  });

  test('no scenery shifts from the first sight of a room to the last', () => {
    const first = new Map();
    const shifted = moments.flatMap(({ view }) =>
      spritesOf(view, 2.4)
        .filter(({ layer }) => layer === 'furniture')
        .flatMap(({ key, x, y }) => {
          const [id, place] = [`${view.room.id}: ${key}`, `${x} ${y}`];
          if (!first.has(id)) first.set(id, place);
          return first.get(id) === place ? [] : [id];
        }),
    );
    expect(first.size).toBeGreaterThan(20);
    expect([...new Set(shifted)]).toEqual([]);
  });
});

test('each ending of each adventure has a picture of its own', () => {
  const pictures = ['castle', 'tower']
    .map(shippedWorld)
    .flatMap((game) =>
      ['won', 'lost', 'dead'].map((status) => game.view({ ...game.start().state, status }).ending.art),
    );
  expect(new Set(pictures).size).toBe(6);
});
