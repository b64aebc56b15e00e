// What an author may do in a world and a player may not.

import type { Adventure } from '../adventure/adventure';
import { Roamer } from '../adventure/model/roamer';
import { Scene } from '../adventure/model/scene';
import { NOWHERE, type AdventureState } from '../adventure/model/state';
import { Turn } from '../adventure/rules/turn';
import type { AdventureView, PassageView } from '../adventure/view/view';

/** The view of someone who has seen every room and secret door, and knows where everything is now. */
export function atlasOf(game: Adventure, state: AdventureState): AdventureView {
  const { world } = game;
  const scene = new Scene(world, state);
  const lastSeen = new Map(world.entities.map((entity) => [entity.id, scene.outermostPlace(entity) ?? NOWHERE]));
  const view = game.view({ ...state, visited: new Set(world.rooms.map(({ id }) => id)), unlit: new Set(), lastSeen });
  const secretsOf = (room: string): PassageView[] =>
    world
      .room(room)
      .exits.filter((exit) => !exit.isApparent(scene))
      .map((exit) => ({
        direction: exit.direction,
        to: exit.leadsOutside ? undefined : exit.to,
        open: false,
        oneWay: exit.isOneWay(world),
        leadsOutside: exit.leadsOutside,
      }));
  return { ...view, map: view.map.map((room) => ({ ...room, passages: [...room.passages, ...secretsOf(room.id)] })) };
}

/** Puts the player and whoever follows them in a room, even after an ending. No rule fires and no time passes. */
export function jumpTo(game: Adventure, state: AdventureState, room: string): AdventureState {
  const turn = new Turn(game.rulebook, { ...state, status: 'playing', lastWords: '', ending: undefined });
  turn.enter(game.world.room(room));
  turn.updateMemory();
  return { ...turn.state, trail: undefined };
}

/** After an edit, whatever the player has not yet moved or changed starts as it now should, if there is space for it. */
export function withNewStarts(edited: Adventure, before: Adventure, state: AdventureState): AdventureState {
  const { world } = edited;
  const turn = new Turn(edited.rulebook, state);
  for (const entity of world.entities) {
    const oldStart = before.world.entity(entity.id)?.start;
    if (oldStart === entity.start || oldStart !== entity.placeIn(state) || entity instanceof Roamer) continue;
    const trial = turn.trial();
    trial.put(entity, entity.start);
    if (!world.isOverfull(entity.start, trial.state)) turn.adopt(trial);
  }
  for (const variable of world.variables.all) {
    const old = before.world.variables.find(variable.kind, variable.id);
    const isUntouched = old && old.nameOf(old.domain.initial) === variable.nameOf(variable.in(state));
    if (isUntouched && variable.kind !== 'route') turn.assign(variable, variable.domain.initial);
  }
  // Decoding puts right whatever the new starting values have made impossible, such as a coat worn on the floor.
  return turn.hasChanged ? edited.decode(edited.encode(turn.state)).state : state;
}
