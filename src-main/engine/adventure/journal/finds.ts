import { Carried, InRoom, type Condition } from '../model/condition';
import type { Scene } from '../model/scene';
import type { World } from '../model/world';

/** One way of scoring: an award, or a treasure that counts while it is carried. */
export interface Find {
  readonly id: string;
  readonly points: number;
  /** To follow "5 points for". */
  readonly reason: string;
  /** What wins it, unless a rule does. */
  readonly condition?: Condition;
  readonly isKeptByCarrying?: boolean;
  isHad(scene: Scene): boolean;
}

export function findsIn(world: World): Find[] {
  const award = (id: string, points: number, reason: string, condition?: Condition): Find => ({
    id,
    points,
    reason,
    condition,
    isHad: ({ state }) => state.awards.has(id),
  });
  const { wording, scoring } = world;
  const byRules = [...scoring.awards].flatMap(([id, points]) => {
    const name = /^rule:(.*)$/.exec(id)?.[1];
    if (name === undefined) return [];
    return award(id, points, scoring.reasons.get(name) ?? world.entity(name)?.the ?? name.replace(/[-_]/g, ' '));
  });
  const rooms = world.rooms.map(({ award: id, points, the, id: room }) =>
    award(id, points, wording.of('for-room', { room: the }), new InRoom([room])),
  );
  const things = world.things.flatMap((thing): Find[] => {
    const condition = new Carried(thing.id);
    return [
      award(thing.award, thing.points, wording.of('for-thing', { thing }), condition),
      {
        id: `worth:${thing.id}`,
        points: thing.worth,
        reason: wording.of('for-treasure', { thing }),
        condition,
        isKeptByCarrying: true,
        isHad: (scene) => condition.holds(scene),
      },
    ];
  });
  return [...byRules, ...rooms, ...things].filter(({ points }) => points > 0);
}
