import { FUSE_STEPS } from '../rules/state';
import { IntTripleMap } from './intTripleMap';

interface Fuse {
  readonly cell: number;
  readonly steps: number;
}

/** A set of lit bombs. Sets are interned, so that two are equal exactly when their ids are. */
export class FuseSet {
  readonly cells: readonly number[];
  /** The cells of those that explode at the end of the next step. */
  readonly due: readonly number[];
  readonly longest: number;
  private next: FuseSet | undefined;

  constructor(
    readonly id: number,
    readonly list: readonly Fuse[],
    private readonly sets: FuseSetPool,
  ) {
    this.cells = list.map(({ cell }) => cell);
    this.due = list.filter(({ steps }) => steps === 1).map(({ cell }) => cell);
    this.longest = Math.max(0, ...list.map(({ steps }) => steps));
  }

  /** One step later, without those that were due. */
  burnt(): FuseSet {
    return (this.next ??= this.sets.of(
      this.list.filter(({ steps }) => steps > 1).map(({ cell, steps }) => ({ cell, steps: steps - 1 })),
    ));
  }

  with(cell: number): FuseSet {
    return this.sets.extended(this, { cell, steps: FUSE_STEPS });
  }

  without(cells: readonly number[]): FuseSet {
    const left = this.list.filter(({ cell }) => !cells.includes(cell));
    return left.length === this.list.length ? this : this.sets.of(left);
  }
}

export class FuseSetPool {
  private readonly all = [new FuseSet(0, [], this)];
  private readonly extensions = new IntTripleMap();

  of(list: readonly Fuse[]): FuseSet {
    return list
      .toSorted((one, other) => one.cell - other.cell)
      .reduce((set, fuse) => this.extended(set, fuse), this.all[0]);
  }

  extended(set: FuseSet, fuse: Fuse): FuseSet {
    const known = this.extensions.get(set.id, fuse.cell, fuse.steps);
    if (known !== undefined) return this.all[known];

    // A set is only ever created in the order of its cells, which is what keeps it unique.
    const inOrder = set.cells.every((cell) => cell < fuse.cell);
    const made = inOrder ? new FuseSet(this.all.length, [...set.list, fuse], this) : this.of([...set.list, fuse]);
    if (inOrder) this.all.push(made);
    this.extensions.set(set.id, fuse.cell, fuse.steps, made.id);
    return made;
  }
}
