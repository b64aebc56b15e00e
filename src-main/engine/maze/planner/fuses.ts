import { FUSE_STEPS } from '../state';
import { TripleTable } from './tripleTable';

interface Fuse {
  readonly cell: number;
  readonly steps: number;
}

/** A set of lit bombs. Each set is made once in a search, so that two are equal exactly when their ids are. */
export class Fuses {
  readonly cells: readonly number[];
  /** The cells of those that explode at the end of the next step. */
  readonly due: readonly number[];
  readonly longest: number;
  private next: Fuses | undefined;

  constructor(
    readonly id: number,
    readonly list: readonly Fuse[],
    private readonly sets: FuseSets,
  ) {
    this.cells = list.map(({ cell }) => cell);
    this.due = list.filter(({ steps }) => steps === 1).map(({ cell }) => cell);
    this.longest = Math.max(0, ...list.map(({ steps }) => steps));
  }

  /** One step later, without those that were due. */
  burnt(): Fuses {
    return (this.next ??= this.sets.of(
      this.list.filter(({ steps }) => steps > 1).map(({ cell, steps }) => ({ cell, steps: steps - 1 })),
    ));
  }

  with(cell: number): Fuses {
    return this.sets.extended(this, { cell, steps: FUSE_STEPS });
  }

  without(cells: readonly number[]): Fuses {
    const left = this.list.filter(({ cell }) => !cells.includes(cell));
    return left.length === this.list.length ? this : this.sets.of(left);
  }
}

export class FuseSets {
  private readonly all = [new Fuses(0, [], this)];
  private readonly extensions = new TripleTable();

  of(list: readonly Fuse[]): Fuses {
    return list
      .toSorted((one, other) => one.cell - other.cell)
      .reduce((set, fuse) => this.extended(set, fuse), this.all[0]);
  }

  extended(set: Fuses, fuse: Fuse): Fuses {
    const known = this.extensions.get(set.id, fuse.cell, fuse.steps);
    if (known !== undefined) return this.all[known];

    // A set is only ever created in the order of its cells, which is what keeps it unique.
    const inOrder = set.cells.every((cell) => cell < fuse.cell);
    const made = inOrder ? new Fuses(this.all.length, [...set.list, fuse], this) : this.of([...set.list, fuse]);
    if (inOrder) this.all.push(made);
    this.extensions.set(set.id, fuse.cell, fuse.steps, made.id);
    return made;
  }
}
