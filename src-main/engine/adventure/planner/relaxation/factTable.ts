import type { Scene } from '../../model/scene';
import type { Variable } from '../../model/variable';
import { Fact, Operator, type Meaning, type PlayerAction } from './fact';
import { UndoLog } from './undoLog';

/** A graph is given up past this much work, which is some seconds and some 150 MB. */
const MOST_WORK = 4_000_000;
/** Of facts that are made for the axioms of other facts, which is a recursion. */
const MOST_DEPTH = 300;
const WORK_FOR_OPERATOR = 25;

/** Thrown where a world is too large to relax, so that the answer can be "I can't tell". */
class GraphTooLarge extends Error {}

/** Does something with a graph. @returns nothing if the graph grew too large */
export function unlessTooLarge<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof GraphTooLarge) return undefined;
    throw error;
  }
}

/** An operator's effect on a variable, as a test of whether it can bring the value into a range. */
type Write = readonly [Operator, (least: number, most: number) => boolean];

/**
 * The facts of one world and the operators between them. Each fact is made when it is first asked for, and an operator
 * gives every fact that its effects can make true, whichever of the two was made first.
 */
export class FactTable {
  readonly log = new UndoLog();
  readonly all: Fact[] = [];
  readonly operators: Operator[] = [];
  /** For each operator, how many facts it needs. */
  readonly needCounts: number[] = [];
  /** Those that can be read off a state. */
  readonly testable: Fact[] = [];
  private readonly byName = new Map<string, Fact>();
  private readonly rooms = new Map<string, Fact>();
  private readonly ranges = new Map<Variable, Fact[]>();
  private readonly writes = new Map<Variable, Write[]>();
  /** How many operators and links there are, which is what one pass over the graph costs. */
  size = 0;
  private work = 0;
  private depth = 0;
  readonly always = this.fact('always', { kind: 'always' }, () => true);
  readonly never = this.fact('never', { kind: 'never' });
  readonly won = this.fact('won', { kind: 'won' }, ({ state }) => state.status === 'won');

  /** @returns a function that takes away all that has been added since */
  checkpoint(): () => void {
    const { size, work } = this;
    this.log.checkpoint();
    return () => {
      this.log.rollBack();
      [this.size, this.work, this.depth] = [size, work, 0];
    };
  }

  /** @param onMade adds its axioms, which may ask for the fact itself */
  fact(name: string, meaning: Meaning, test?: Fact['test'], onMade?: (fact: Fact) => void): Fact {
    this.spend(1);
    const known = this.byName.get(name);
    if (known) return known;
    const fact = new Fact(this.all.length, meaning, test);
    this.spend(WORK_FOR_OPERATOR);
    this.log.push(this.all, fact);
    if (test) this.log.push(this.testable, fact);
    this.log.set(this.byName, name, fact);
    if (++this.depth > MOST_DEPTH) throw new GraphTooLarge();
    onMade?.(fact);
    this.depth--;
    return fact;
  }

  in(room: string): Fact {
    const known = this.rooms.get(room);
    if (known) return known;
    const fact = this.fact(`in ${room}`, { kind: 'in', room }, ({ state }) => state.room === room);
    this.log.set(this.rooms, room, fact);
    return fact;
  }

  entered(room: string): Fact {
    return this.fact(`entered ${room}`, { kind: 'entered', room });
  }

  value(variable: Variable, least: number, most: number): Fact {
    if (least > most) return this.never;
    if (least <= variable.domain.least && most >= variable.domain.most) return this.always;
    const test = ({ state }: Scene): boolean => variable.in(state) >= least && variable.in(state) <= most;
    return this.fact(
      `value ${variable.index} ${least} ${most}`,
      { kind: 'value', variable, least, most },
      test,
      (fact) => {
        this.log.append(this.ranges, variable, fact);
        for (const write of this.writes.get(variable) ?? []) this.link(write, fact);
      },
    );
  }

  either(choices: readonly Fact[]): Fact {
    const open = choices.length < 2 ? choices : distinct(choices, this.never);
    if (open.includes(this.always)) return this.always;
    if (open.length < 2) return open[0] ?? this.never;
    return this.fact(`either ${open.map(({ index }) => index).join()}`, { kind: 'derived' }, undefined, (fact) => {
      for (const choice of open) this.connect([choice], [fact]);
    });
  }

  allOf(parts: readonly Fact[]): Fact {
    const open = distinct(parts, this.always);
    if (open.includes(this.never)) return this.never;
    if (open.length < 2) return open[0] ?? this.always;
    const name = `all ${open.map(({ index }) => index).join()}`;
    return this.fact(name, { kind: 'derived' }, undefined, (fact) => this.connect(open, [fact]));
  }

  /** @returns nothing for one that could never be applied */
  connect(needs: readonly Fact[], gives: readonly Fact[], action?: PlayerAction, cost?: number): Operator | undefined {
    if (needs.includes(this.never)) return undefined;
    this.spend(WORK_FOR_OPERATOR + needs.length);
    const real = needs.length < 2 ? needs : distinct(needs, this.always);
    const operator = new Operator(this.operators.length, real.length > 0 ? real : [this.always], action, cost);
    this.log.push(this.operators, operator);
    this.size += 1 + needs.length / 4;
    this.log.push(this.needCounts, operator.needs.length);
    for (const fact of operator.needs) this.log.push(fact.neededBy, operator.index);
    for (const fact of gives) this.give(operator, fact);
    return operator;
  }

  give(operator: Operator, fact: Fact): void {
    this.spend(1);
    this.size += 1 / 8;
    this.log.push(operator.gives, fact);
    this.log.push(fact.givenBy, operator);
  }

  write(operator: Operator, variable: Variable, canReach: Write[1]): void {
    const write = [operator, canReach] as const;
    this.log.append(this.writes, variable, write);
    for (const fact of this.ranges.get(variable) ?? []) this.link(write, fact);
  }

  assign(operator: Operator, variable: Variable, value: number): void {
    this.write(operator, variable, (least, most) => value >= least && value <= most);
  }

  /** The facts about a variable's value. */
  rangesOf(variable: Variable): readonly Fact[] {
    return this.ranges.get(variable) ?? [];
  }

  spend(work: number): void {
    if ((this.work += work) > MOST_WORK) throw new GraphTooLarge();
  }

  private link([operator, canReach]: Write, fact: Fact): void {
    this.spend(0.1);
    if (fact.meaning.kind === 'value' && canReach(fact.meaning.least, fact.meaning.most)) this.give(operator, fact);
  }
}

/** Nearly every list is so short that a Set would cost more than it saves. */
function distinct(facts: readonly Fact[], without: Fact): Fact[] {
  if (facts.length > 16) return [...new Set(facts)].filter((fact) => fact !== without);
  return facts.filter((fact, at) => fact !== without && facts.indexOf(fact) === at);
}
