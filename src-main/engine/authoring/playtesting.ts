// What an author may do in a world and a player may not.

import type { Adventure } from '../adventure/adventure';
import type { Exit } from '../adventure/model/exit';
import { Roamer } from '../adventure/model/roamer';
import { Scene } from '../adventure/model/scene';
import type { AdventureState } from '../adventure/model/state';
import { Turn } from '../adventure/rules/turn';
import { buildView } from '../adventure/view/buildView';
import type { AdventureView } from '../adventure/view/view';

/** A scene as its author needs to see it: never dark, and with its secret exits. */
class RevealedScene extends Scene {
  override get isDark(): boolean {
    return false;
  }

  override get exits(): Exit[] {
    return [...this.room.exits];
  }
}

export interface PreviewedRoom {
  readonly view: AdventureView;
  /** For each key of the room's `staging`, which of its spots is drawn, or -1 if none is. */
  readonly drawnSpots: Readonly<Record<string, number>>;
}

/** A room as a new game has it, for the editor to draw. @param index of the room */
export function previewOf({ world, rulebook, source }: Adventure, index: number): PreviewedRoom | undefined {
  const room = world.rooms[index];
  if (!room) return undefined;
  const scene = new RevealedScene(world, { ...world.startingState(), room: room.id });
  const [keys, drawn] = [Object.keys(source.yaml.data.rooms[index].art?.staging ?? {}), room.staging.choicesIn(scene)];
  return { view: buildView(scene, rulebook), drawnSpots: Object.fromEntries(keys.map((key, at) => [key, drawn[at]])) };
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
