// BACK goes to any depth, so a save holds every room walked through. All but the latest are packed into chunks that
// never change, so that saving costs no more after 50,000 moves than after 500.

import type { Trail } from './model/state';
import type { World } from './model/world';

const CHUNK_STEPS = 250;
const FIRST_LETTER = 0x41;

/** Both oldest first. */
export interface SavedTrail {
  readonly trail: readonly string[];
  readonly olderTrail?: readonly string[];
}

/** For the step that ends a chunk, that chunk and all before it. */
const chunksUpTo = new WeakMap<Trail, readonly string[]>();
/** For a step, or the world before the first, the end of each chunk unpacked after it. Undo steps thus share a trail. */
const unpacked = new WeakMap<Trail | World, Map<string, Trail | undefined>>();

export function packTrail(last: Trail | undefined): SavedTrail {
  const steps: Trail[] = [];
  let step = last;
  for (; step && (step === last || !chunksUpTo.has(step)); step = step.earlier) steps.push(step);
  steps.reverse();
  let chunks = step && chunksUpTo.get(step);
  while (steps.length > CHUNK_STEPS) {
    const packed = steps.splice(0, CHUNK_STEPS);
    chunks = [...(chunks ?? []), pack(packed.map(({ room }) => room))];
    chunksUpTo.set(packed[CHUNK_STEPS - 1], chunks);
  }
  return { trail: steps.map(({ room }) => room), ...(chunks && { olderTrail: chunks }) };
}

/** Rooms that the world no longer has are left out. */
export function unpackTrail({ trail, olderTrail = [] }: SavedTrail, world: World): Trail | undefined {
  const extend = (from: Trail | undefined, rooms: readonly string[]): Trail | undefined =>
    rooms.reduce((earlier, room) => (world.hasRoom(room) ? { room, earlier } : earlier), from);
  let last: Trail | undefined;
  for (const [index, chunk] of olderTrail.entries()) {
    const known = unpacked.get(last ?? world) ?? new Map<string, Trail | undefined>();
    unpacked.set(last ?? world, known);
    if (!known.has(chunk)) {
      const rooms = unpack(chunk);
      const end = extend(last, rooms);
      const follows = (last ? chunksUpTo.get(last)?.length : 0) === index;
      const isWhole = rooms.length === CHUNK_STEPS && rooms.every((room) => world.hasRoom(room));
      if (end && follows && isWhole) chunksUpTo.set(end, olderTrail.slice(0, index + 1));
      known.set(chunk, end);
    }
    last = known.get(chunk);
  }
  return extend(last, trail);
}

/** The ids that occur, and then a letter for each step: "hall garden ABABA". */
function pack(rooms: readonly string[]): string {
  const ids = [...new Set(rooms)];
  return [...ids, String.fromCharCode(...rooms.map((room) => FIRST_LETTER + ids.indexOf(room)))].join(' ');
}

function unpack(chunk: string): string[] {
  const ids = chunk.split(' ');
  return [...(ids.pop() ?? '')].map((letter) => ids[letter.charCodeAt(0) - FIRST_LETTER] ?? '');
}
