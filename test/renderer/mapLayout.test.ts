import { describe, expect, test } from 'vitest';
import { describeRoom, MapLayout, ROOM } from '../../src-renderer/adventure/mapLayout';

const way = (direction, to = undefined, more = {}) => ({
  direction,
  to,
  open: true,
  oneWay: false,
  leadsOutside: false,
  ...more,
});
const room = (id, x, y, passages = []) => ({ id, name: id, floor: 0, x, y, passages, items: [], characters: [] });

describe('the floor plan', () => {
  test('rooms never overlap, and all lie on the paper with north at the top', () => {
    const plan = new MapLayout([room('a', -3, -1), room('b', -2, -1), room('c', -3, 0)]);
    const [a, b, c] = plan.rooms;
    expect(b.x - a.x).toBeGreaterThan(ROOM.width);
    expect(c.y - a.y).toBeGreaterThan(ROOM.height);
    expect(Math.min(a.x - ROOM.width / 2, a.y - ROOM.height / 2)).toBeGreaterThan(0);
    expect(b.x + ROOM.width / 2).toBeLessThan(plan.width);
    expect(c.y + ROOM.height / 2).toBeLessThan(plan.height);
  });

  test('doors not yet taken, shut doors, one-way passages and the way out each have a sign of their own', () => {
    const passages = [
      way('north'),
      way('south', undefined, { open: false }),
      way('east', 'b', { oneWay: true }),
      way('west', undefined, { leadsOutside: true }),
    ];
    const { signs } = new MapLayout([room('a', 0, 0, passages), room('b', 1, 0)]);
    expect(signs.map(({ kind, degrees }) => [kind, Math.abs(degrees)])).toEqual([
      ['unexplored', 0],
      ['shut', 180],
      ['one-way', 90],
      ['outside', 90],
    ]);
  });

  test('a passage to a room that is not next door goes round the rooms between', () => {
    const plan = new MapLayout([room('a', 0, 0, [way('east', 'c')]), room('b', 1, 0), room('c', 2, 0)]);
    const corridor = plan.corridors.find(({ distant }) => !distant);
    expect(corridor.to.x).toBeLessThan(plan.rooms[1].x - ROOM.width / 2);
    const line = plan.corridors.filter(({ distant }) => distant);
    expect(line.at(-1).to).toBe(plan.rooms[2]);
    const between = plan.rooms[1];
    const crosses = ({ from, to }) =>
      Math.min(from.x, to.x) < between.x + ROOM.width / 2 &&
      Math.max(from.x, to.x) > between.x - ROOM.width / 2 &&
      Math.min(from.y, to.y) < between.y + ROOM.height / 2 &&
      Math.max(from.y, to.y) > between.y - ROOM.height / 2;
    expect(line.filter(crosses)).toEqual([]);
  });

  test('a way to another floor is a stair, and a way in to a room on this floor is a corridor', () => {
    const plan = new MapLayout([room('a', 0, 0, [way('up', 'loft'), way('in', 'b')]), room('b', 1, 0)]);
    expect(plan.rooms[0].stairs.map(({ direction }) => direction)).toEqual(['up']);
    expect(plan.corridors.map(({ to }) => to)).toEqual([plan.rooms[1]]);
  });

  test('each room has a text equivalent of all that is drawn in it', () => {
    const hall = {
      ...room('a', 0, 0, [way('east', 'b', { oneWay: true }), way('south', undefined, { open: false })]),
      items: [{ name: 'egg' }],
      characters: [{ name: 'Medusa', beaten: true }],
    };
    expect(describeRoom(hall, new Map([['b', 'Crypt']]))).toBe(
      'Ways: east to Crypt (one way), south unexplored (shut). Last seen here: egg, Medusa (beaten).',
    );
  });
});
