import type { Entity } from './noun';
import { Roamer } from './roamer';
import type { Scene } from './scene';
import { BAG, NOWHERE, type AdventureState, type Place } from './state';
import { Thing } from './thing';

type Memories = Pick<AdventureState, 'lastSeen' | 'unlit'>;

/** What the player knows after looking at a scene. @returns nothing if they knew it all before */
export function newMemories(scene: Scene): Memories | undefined {
  const { world, state, room } = scene;
  const mayBeHeld = world.holders.length + world.doors.length > 0;
  let lastSeen: Map<string, Place> | undefined;
  for (const entity of world.entities) {
    const remembered = state.lastSeen.get(entity.id);
    const actual = entity.placeIn(state);
    // Most of a world is in other rooms, where nothing can be learnt of it.
    const isFar = !mayBeHeld && actual !== room.id && actual !== BAG && remembered !== room.id && remembered !== BAG;
    if (remembered === actual || isFar) continue;
    const place = rememberedPlace(entity, remembered, scene);
    if (place !== undefined && place !== remembered) (lastSeen ??= new Map(state.lastSeen)).set(entity.id, place);
  }
  const isRevealed = state.unlit.has(room.id) && !scene.isDark;
  if (!lastSeen && !isRevealed) return undefined;
  const unlit = isRevealed ? new Set([...state.unlit].filter((id) => id !== room.id)) : state.unlit;
  return { lastSeen: lastSeen ?? state.lastSeen, unlit };
}

function rememberedPlace(entity: Entity, remembered: Place | undefined, scene: Scene): Place | undefined {
  const { state } = scene;
  if (entity instanceof Thing && entity.traits.doorOf) {
    return remembered ?? (scene.canAccess(entity, 'sight') ? state.room : undefined);
  }
  const place = scene.outermostPlace(entity);
  const wasAtHand = remembered === state.room || remembered === BAG;
  const isAtHand = (place === state.room || place === BAG) && !scene.keeperOf(entity);
  // What the player has shut in a box, or put down in the dark, is not forgotten.
  if (isAtHand) return wasAtHand || scene.canAccess(entity, 'sight') ? place : remembered;
  const isMissed = remembered === BAG || (wasAtHand && !scene.isDark);
  return isMissed && !(entity instanceof Roamer && entity.isRoaming(state)) ? NOWHERE : remembered;
}
