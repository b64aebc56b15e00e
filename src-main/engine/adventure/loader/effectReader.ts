import type { Entity } from '../model/noun';
import { BAG, HERE } from '../model/state';
import { isHolder, Thing } from '../model/thing';
import type { Property } from '../model/variable';
import type { Ending } from '../model/world';
import { Consequence } from '../rules/consequence';
import { Add, Assign, AwardPoints, EndGame, MoveEntity, MovePlayer, Transfer, type Effect } from '../rules/effect';
import { readSaying } from './beatReader';
import type { PartsReader } from './partsReader';
import type { ConsequenceData, EffectData, IdData } from './schema';
import type { Path } from './yamlFile';

/** The effects that change a thing, each with the values that it gives. Nothing is open and locked at once. */
const CHANGES = {
  open: { open: 1, locked: 0 },
  close: { open: 0 },
  lock: { locked: 1, open: 0 },
  unlock: { locked: 0 },
  switchOn: { on: 1 },
  switchOff: { on: 0 },
} as const satisfies Record<string, Partial<Record<Property, number>>>;

/** Reads what a rule or a topic does and says. */
export class EffectReader {
  /** The points that can be awarded, by name. */
  readonly awards = new Map<string, number>();

  constructor(
    private readonly parts: PartsReader,
    private readonly entities: ReadonlyMap<string, Entity>,
    private readonly endings: ReadonlyMap<string, Ending>,
  ) {}

  consequence(data: ConsequenceData, path: Path, again?: readonly string[]): Consequence {
    const effects = (data.do ?? []).flatMap((effect, at) => this.effects(effect, [...path, 'do', at]));
    if (data.end !== undefined) effects.push(...this.effects({ end: data.end }, path));
    const { text, beats } = readSaying(this.parts, data, path, again);
    return new Consequence(effects, text, beats);
  }

  private effects(data: EffectData, path: Path): Effect[] {
    const { ids } = this.parts;
    const at = (key: string): Path => [...path, key];
    if ('set' in data) return [new Assign(ids.flag(data.set, at('set')), 1)];
    if ('unset' in data) return [new Assign(ids.flag(data.unset, at('unset')), 0)];
    if ('move' in data) return this.moves(data, path);
    if ('go' in data) return [new MovePlayer(ids.room(data.go, at('go')))];
    if ('start' in data) return [new Assign(ids.fuse(data.start, at('start')), data.turns + 1)];
    if ('stop' in data) return [new Assign(ids.fuse(data.stop, at('stop')), 0)];
    if ('end' in data) {
      const ending = this.endings.get(ids.ending(data.end, at('end')));
      return ending ? [new EndGame(ending)] : [];
    }
    if ('points' in data) {
      const award = `rule:${ids.bindings.get(String(data.for)) ?? data.for}`;
      this.awards.set(award, Math.max(data.points, this.awards.get(award) ?? 0));
      return [new AwardPoints(award, data.points)];
    }
    if ('let' in data) {
      const variable = ids.variable(data.let, at('let'));
      return variable ? [new Assign(variable, ids.value(variable, data.be, at('be')))] : [];
    }
    if ('add' in data) {
      const variable = ids.variable(data.to, at('to'));
      return variable ? [new Add(variable, data.add)] : [];
    }
    if ('transfer' in data) {
      const [from, to] = [ids.variable(data.transfer, at('transfer')), ids.variable(data.to, at('to'))];
      if (from && from === to) this.parts.yaml.error(path, `"${from.id}" cannot be transferred to itself.`);
      return from && to ? [new Transfer(from, to)] : [];
    }
    const [[key, id]] = Object.entries(data) as [keyof typeof CHANGES, IdData][];
    const changes = Object.entries(CHANGES[key]) as [Property, number][];
    const things = ids.properties(changes[0][0], id, at(key)).map((variable) => variable.id);
    return things.flatMap((thing) =>
      changes.map(([property, value]) => new Assign(ids.variables.declare(property, thing), value)),
    );
  }

  private moves(data: Extract<EffectData, { move: unknown }>, path: Path): Effect[] {
    const { ids, yaml } = this.parts;
    const moved = ids.movables(data.move, [...path, 'move']);
    return moved.flatMap((id) => {
      const entity = this.entities.get(id);
      const to = ids.place(data.to, id, [...path, 'to'], HERE);
      const from = data.from === undefined ? undefined : ids.place(data.from, id, [...path, 'from'], HERE);
      if (to === BAG && entity instanceof Thing && entity.fixed)
        yaml.error(path, `"${id}" is fixed, and cannot go in the bag.`);
      if (to === id && isHolder(entity) && moved.length === 1) yaml.error(path, `"${id}" cannot be put inside itself.`);
      return entity ? new MoveEntity(entity, to, from) : [];
    });
  }
}
