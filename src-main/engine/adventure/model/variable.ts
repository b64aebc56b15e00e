import type { AdventureState } from './state';

/** The ways in which a thing can be, each of which is a variable of two values. */
export const PROPERTIES = ['open', 'locked', 'on', 'worn', 'aboard'] as const;
export type Property = (typeof PROPERTIES)[number];

/** `variable` is one that the author declared, `route` a roamer's step, and `asked` a topic that comes up only once. */
export type VariableKind = 'flag' | 'variable' | 'fuse' | 'route' | 'asked' | Property;

export interface Domain {
  readonly least: number;
  readonly most: number;
  readonly initial: number;
  /** What the values are called, from 0 up, where they are not plain numbers. */
  readonly names?: readonly string[];
}

/** One whole number of the state. The save and the planner's keys are derived from the list of these. */
export class Variable {
  constructor(
    /** Its position in a state's `values`. */
    readonly index: number,
    readonly kind: VariableKind,
    readonly id: string,
    readonly domain: Domain,
  ) {}

  in(state: AdventureState): number {
    return state.values[this.index];
  }

  isSet(state: AdventureState): boolean {
    return this.in(state) > 0;
  }

  clamp(value: number): number {
    return Math.min(this.domain.most, Math.max(this.domain.least, value));
  }

  /** A value as the author writes it. */
  nameOf(value: number): string | number {
    return this.domain.names?.[value] ?? value;
  }
}

export const twoValued = (initial = false): Domain => ({ least: 0, most: 1, initial: Number(initial) });

/** The variables of one world, found by kind and id. */
export class Variables {
  readonly all: Variable[] = [];
  private readonly byName = new Map<string, Variable>();

  find(kind: VariableKind, id: string): Variable | undefined {
    return this.byName.get(`${kind} ${id}`);
  }

  /** @returns the one that is there already, if there is one */
  declare(kind: VariableKind, id: string, domain = twoValued()): Variable {
    const known = this.find(kind, id);
    if (known) return known;
    const variable = new Variable(this.all.length, kind, id, domain);
    this.all.push(variable);
    this.byName.set(`${kind} ${id}`, variable);
    return variable;
  }

  ofKind(kind: VariableKind): Variable[] {
    return this.all.filter((variable) => variable.kind === kind);
  }
}
