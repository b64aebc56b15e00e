import { describe, expect, test } from 'vitest';
import { partsOf } from '../../src-renderer/art/drawing/parts';
import { drawSetting } from '../../src-renderer/art/room/architecture';
import { clickableIn } from '../../src-renderer/art/room/clickable';
import { layOut } from '../../src-renderer/art/room/layout';
import { ItemPlaces } from '../../src-renderer/art/room/placement';
import { Viewport } from '../../src-renderer/art/room/viewport';
import { shippedWorld } from '../support/games';
import { shareInSight } from '../support/pictures';
import { sessionOf } from '../support/session';
import { transcriptsOf } from '../support/transcripts';

const ASPECTS = [2, 2.4, 3.2];

const spritesOf = (view, aspect) => layOut(new Viewport(aspect), view, new ItemPlaces(view).numbers);

/** Each view of a game that goes everywhere, with the state that it is of, and the beats played on the way. */
async function turnsOf(game, transcript) {
  const session = sessionOf(game);
  const turns = [{ view: session.view, state: session.state }];
  const beats = [];
  const { commands } = transcriptsOf(game.world.id).find(({ name }) => name === transcript);
  for (const command of commands.flatMap((line) => line.split('. '))) {
    const { events } = await session.submit(command);
    beats.push(...events.flatMap((event) => event.beats ?? []));
    if (session.standing.status === 'playing') turns.push({ view: session.view, state: session.state });
  }
  return { turns, beats };
}

describe.each([
  ['tower', 'full-score.txt'],
  ['castle', 'rule-12-won.txt'],
])('in the %s', async (world, transcript) => {
  const game = shippedWorld(world);
  const { turns, beats } = await turnsOf(game, transcript);
  const { state: start } = turns[0];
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
    const hidden = turns.flatMap(({ view }) =>
      ASPECTS.flatMap((aspect) =>
        spritesOf(view, aspect)
          .filter((sprite, at, all) => !sprite.name && shareInSight(sprite, all.slice(at + 1)) < 0.15)
          .map(({ key }) => `${view.room.id}: ${key}`),
      ),
    );
    expect([...new Set(hidden)]).toEqual([]);
  });

  const backdropOf = ({ room }) => drawSetting(new Viewport(2.4), room.setting, room.light, room.id);

  test('every object within a setting can be clicked', () => {
    const dumb = rooms.flatMap(({ view }) => {
      const clickable = clickableIn(backdropOf(view), [], view).map(({ name }) => name);
      return partsOf(backdropOf(view)).flatMap(({ name }) =>
        clickable.includes(name) ? [] : `${view.room.id}: ${name}`,
      );
    });
    expect([...new Set(dumb)]).toEqual([]);
  });

  test('every object within a drawing answers to its name, in each state', () => {
    const inSettings = rooms.map(({ view, state }) => ({ state, drawings: [backdropOf(view)] }));
    const inSprites = [...rooms, ...turns].map(({ view, state }) => ({
      state,
      drawings: spritesOf(view, 2.4).flatMap(({ drawing, barrier = [] }) => [drawing, barrier]),
    }));
    const named = [...inSettings, ...inSprites].flatMap(({ state, drawings }) =>
      [...new Set(drawings.flatMap(partsOf).map(({ name }) => name))].map((name) => ({ name, state })),
    );
    const unknown = named.filter(({ name, state }) => game.parser().parse(`examine ${name}`, state).kind !== 'command');
    expect(new Set(named.map(({ name }) => name)).size).toBeGreaterThan(10);
    expect([...new Set(unknown.map(({ name, state }) => `${state.room}: ${name}`))]).toEqual([]);
  });

  test('every beat keeps its actors and its close-up within the picture', () => {
    const outside = beats.flatMap(({ picture, closeUp, text }) =>
      ASPECTS.flatMap((aspect) => {
        const { width, top } = new Viewport(aspect);
        const sprites = spritesOf(picture, aspect);
        const actors = sprites.filter(({ layer }) => layer !== 'furniture');
        const isWithin = ({ box }) => box.x >= 0 && box.x + box.width <= width && box.y >= top;
        const hasSubject = !closeUp || sprites.some(({ noun }) => noun?.id === closeUp);
        return actors.every(isWithin) && hasSubject ? [] : text;
      }),
    );
    expect(beats.length).toBeGreaterThan(10);
    expect(outside).toEqual([]);
  });

  test('no scenery shifts unless its own staging moves it', () => {
    const first = new Map();
    const shifted = turns.flatMap(({ view }) =>
      spritesOf(view, 2.4)
        .filter(({ layer }) => layer === 'furniture')
        .flatMap(({ key, x, y, spot }) => {
          const [id, place] = [`${view.room.id}: ${key} at ${spot?.x}`, `${x} ${y}`];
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
      [...game.world.endings.values()].map(
        ({ id, result }) => game.view({ ...game.start().state, status: result, ending: id }).ending.art,
      ),
    );
  expect(pictures.length).toBeGreaterThanOrEqual(6);
  expect(new Set(pictures).size).toBe(pictures.length);
});
