import { HERE, NOWHERE, type AdventureState, type Place } from '../state';
import { Companion } from '../world/characters';
import { MovePiece } from '../world/effect';
import { isItem, type Piece } from '../world/noun';
import type { World } from '../world/world';

/** The places at which each piece can ever be from one state on, apart from where the player takes it. */
export class Haunts {
  private readonly places = new Map<Piece, Set<Place>>();

  constructor(
    private readonly world: World,
    state: AdventureState,
  ) {
    for (const piece of world.pieces) this.places.set(piece, new Set([piece.placeIn(state)]));
    for (const { consequence, otherwise } of world.rulebook.rules) {
      for (const effect of [...consequence.effects, ...(otherwise?.effects ?? [])]) {
        if (effect instanceof MovePiece) this.places.get(effect.piece)?.add(effect.to);
      }
    }
    for (const roamer of world.roamers) {
      for (const room of roamer.route) this.places.get(roamer)?.add(room);
      for (const thing of roamer.steals) this.places.get(thing)?.add(roamer.id);
    }
  }

  of(piece: Piece): Place[] {
    return [...(this.places.get(piece) ?? [])].filter((place) => place !== HERE);
  }

  /** The only rooms in which the player can meet it, or nothing if it can travel anywhere. */
  roomsOf(piece: Piece): string[] | undefined {
    const places = [...(this.places.get(piece) ?? [])].filter((place) => place !== NOWHERE);
    const travels = isItem(piece) || piece instanceof Companion || places.some((place) => !this.world.hasRoom(place));
    return travels ? undefined : places;
  }
}
