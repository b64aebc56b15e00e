import { wordSet } from '../language/words';
import { AllOf, AnyOf, AtPlace, Carried, InDarkness, InRoom, Not, ValueIn, type Condition } from '../model/condition';
import { HERE } from '../model/state';
import type { Property, Variable } from '../model/variable';
import { oneOrMany, type References } from './references';
import type { ConditionsData, IdData, IdListKey, ValueData } from './schema';
import type { Path, YamlFile } from './yamlFile';

/** Each property of a thing, with the key that says that it has it and the key that says not. */
const PROPERTY_KEYS = [
  ['open', 'open', 'closed'],
  ['locked', 'locked', 'unlocked'],
  ['on', 'switchedOn', 'switchedOff'],
  ['worn', 'wearing', undefined],
  ['aboard', 'aboard', undefined],
] as const;

type Comparison = 'is' | 'isNot' | 'atLeast' | 'atMost';

const COMMONEST_KEYS = wordSet('in set unset carrying without at notAt');

const anyOf = (conditions: Condition[]): Condition => (conditions.length === 1 ? conditions[0] : new AnyOf(conditions));

/** Reads conditions. Where a kind stands for a thing, a condition is about some thing of that kind, or about none. */
export class ConditionReader {
  constructor(
    private readonly yaml: YamlFile,
    private readonly ids: References,
  ) {}

  read(data: ConditionsData | undefined, path: Path): AllOf {
    if (!data) return AllOf.EMPTY;
    const { ids } = this;
    const each = (key: IdListKey): [IdData, Path][] => oneOrMany(data[key], [...path, key]);
    const carried = ([id, at]: [IdData, Path]): Condition =>
      anyOf(ids.things(id, at).map((thing) => new Carried(thing)));
    const flag = ([id, at]: [IdData, Path]): Variable => ids.flag(id, at);
    const conditions: Condition[] = [
      ...(data.in === undefined ? [] : [new InRoom(each('in').map(([id, at]) => ids.room(id, at)))]),
      ...each('set').map(flag).map(ValueIn.set),
      ...each('unset').map(flag).map(ValueIn.unset),
      ...each('carrying').map(carried),
      ...each('without').map((entry) => new Not(carried(entry))),
      ...this.placed(data.at, [...path, 'at']).map(anyOf),
      ...this.placed(data.notAt, [...path, 'notAt']).map((some) => new Not(anyOf(some))),
    ];
    // Most conditions have none of the other keys, and a large world has thousands.
    if (Object.keys(data).some((key) => !COMMONEST_KEYS.has(key))) conditions.push(...this.readOthers(data, path));
    return new AllOf(conditions);
  }

  /** `true`, or conditions that cannot ask about the dark, because the dark depends on them. */
  readForLight(data: boolean | ConditionsData | undefined, path: Path): AllOf | undefined {
    if (typeof data !== 'object') return data ? AllOf.EMPTY : undefined;
    const asksAboutDark = (some: ConditionsData): boolean =>
      some.dark !== undefined || [some.not ?? [], some.any ?? []].flat().some(asksAboutDark);
    if (asksAboutDark(data))
      this.yaml.error(path, `"${String(path.at(-1))}" cannot depend on "dark", which depends on it.`);
    return this.read(data, path);
  }

  private readOthers(data: ConditionsData, path: Path): Condition[] {
    const { ids } = this;
    const each = (key: IdListKey): [IdData, Path][] => oneOrMany(data[key], [...path, key]);
    const has = (property: Property, [id, at]: [IdData, Path], test: typeof ValueIn.set): Condition[] =>
      ids.properties(property, id, at).map(test);
    const allowed = new Set(each('carryingOnly').flatMap(([id, at]) => ids.things(id, at)));
    const luggage = data.carryingOnly === undefined ? [] : ids.items.filter((id) => !allowed.has(id));
    return [
      ...this.placed(data.allAt, [...path, 'allAt'], true).flat(),
      ...luggage.map((id) => new Not(new Carried(id))),
      ...PROPERTY_KEYS.flatMap(([property, yes, no]) => [
        ...each(yes).map((entry) => anyOf(has(property, entry, ValueIn.set))),
        ...(no ? each(no).flatMap((entry) => has(property, entry, ValueIn.unset)) : []),
      ]),
      ...(['is', 'isNot', 'atLeast', 'atMost'] as const).flatMap((key) =>
        Object.entries(data[key] ?? {}).flatMap(
          ([id, value]) => this.compared(key, id, value, [...path, key, id]) ?? [],
        ),
      ),
      ...each('running').map(([id, at]) => ValueIn.set(ids.fuse(id, at))),
      ...(data.dark === undefined ? [] : [data.dark ? new InDarkness() : new Not(new InDarkness())]),
      ...(data.any ? [new AnyOf(data.any.map((choice, at) => this.read(choice, [...path, 'any', at])))] : []),
      ...(data.not ? [new Not(this.read(data.not, [...path, 'not']))] : []),
    ];
  }

  /** For each entry, one condition for each thing that it may be about. `isAll` means the whole kind, whatever the trigger named. */
  private placed(data: Record<string, IdData> | undefined, path: Path, isAll = false): Condition[][] {
    return Object.entries(data ?? {}).map(([key, place]) => {
      const at = [...path, key];
      return this.ids.movables(key, at, isAll).map((id) => new AtPlace(id, this.ids.place(place, id, at, HERE)));
    });
  }

  private compared(key: Comparison, id: string, given: ValueData | ValueData[], path: Path): Condition | undefined {
    const variable = this.ids.variable(id, path);
    if (!variable) return undefined;
    const { least, most } = variable.domain;
    const values = oneOrMany(given, path).map(([value, at]) => this.ids.value(variable, value, at));
    if (key === 'atLeast') return new ValueIn(variable, values[0], most);
    if (key === 'atMost') return new ValueIn(variable, least, values[0]);
    const is = anyOf(values.map((value) => new ValueIn(variable, value, value)));
    return key === 'is' ? is : new Not(is);
  }
}
