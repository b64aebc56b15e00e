import type { Aim } from '../../../core/planner';
import { findsIn, type Find } from '../../journal/finds';
import { Journal } from '../../journal/journal';
import type { Puzzle } from '../../journal/puzzle';
import { AllOf, AnyOf, Carried, ValueIn, type Condition } from '../../model/condition';
import type { Scene } from '../../model/scene';
import type { Consequence } from '../../rules/consequence';
import type { Rulebook } from '../../rules/rulebook';
import { clueSources, passwordSources, type ClueSource } from './clueSources';
import { Passwords } from '../../rules/passwords';

/** What an Aim means in an adventure: a thing for a search to bring about, short of the win. */
export abstract class Target {
  /** The search ends where this holds, or where a consequence that `isMetBy` happens. */
  abstract conditionFrom(scene: Scene): Condition;
  abstract isMet(scene: Scene, noticed: ReadonlySet<string>): boolean;

  static of(rulebook: Rulebook, aim: Aim): Target {
    const { world } = rulebook;
    const [id] = aim.ids;
    switch (aim.kind as AimKind) {
      case 'puzzle':
        return new PuzzleTarget(Journal.puzzlesIn(rulebook)[Number(id)]);
      case 'value':
        return new ConditionTarget(
          new ValueIn(world.variables.all[Number(id)], Number(aim.ids[1]), Number(aim.ids[1])),
        );
      case 'carry':
        return new ConditionTarget(new Carried(id));
      case 'points':
        return new PointsTarget(rulebook, aim.ids);
      case 'clue':
        return new NoticeTarget(id, clueSources(world, id), () => false);
      case 'password': {
        const prints = (text: string): boolean => Passwords.of(rulebook).within(text).includes(id);
        return new NoticeTarget(Passwords.idOf(id), passwordSources(rulebook, prints), prints);
      }
    }
  }

  isMetBy?(consequence: Consequence): boolean;

  /** Commands that change nothing, of which one may be all that is left to do. */
  lastLines?(scene: Scene): string[];
}

type AimKind = 'puzzle' | 'value' | 'carry' | 'points' | 'clue' | 'password';

export const aimAt = (kind: AimKind, ...ids: readonly (string | number)[]): Aim => ({ kind, ids: ids.map(String) });

class ConditionTarget extends Target {
  constructor(private readonly condition: Condition) {
    super();
  }

  conditionFrom(): Condition {
    return this.condition;
  }

  isMet(scene: Scene): boolean {
    return this.condition.holds(scene);
  }
}

class PuzzleTarget extends ConditionTarget {
  constructor(private readonly puzzle: Puzzle) {
    super(puzzle.solution);
  }

  override isMet(scene: Scene): boolean {
    return this.puzzle.isSolved(scene) || super.isMet(scene);
  }
}

/** Any one of some finds. */
class PointsTarget extends Target {
  private readonly all: readonly Find[];
  private readonly wanted: readonly Find[];

  constructor(
    { world }: Rulebook,
    private readonly ids: readonly string[],
  ) {
    super();
    this.all = findsIn(world);
    this.wanted = this.all.filter(({ id }) => ids.includes(id));
  }

  /** To swap one treasure for another is no gain. */
  conditionFrom(scene: Scene): Condition {
    const kept = this.all.flatMap((find) => (find.isKeptByCarrying && find.isHad(scene) && find.condition) || []);
    return new AllOf([...kept, new AnyOf(this.wanted.flatMap(({ condition }) => condition ?? []))]);
  }

  isMet(scene: Scene): boolean {
    return this.wanted.some((find) => find.isHad(scene));
  }

  override isMetBy({ effects }: Consequence): boolean {
    return effects.some((effect) => effect.kind === 'awardPoints' && this.ids.includes(effect.award));
  }
}

/** Something for the player to be told. */
class NoticeTarget extends Target {
  constructor(
    private readonly id: string,
    private readonly sources: readonly ClueSource[],
    private readonly tells: (text: string) => boolean,
  ) {
    super();
  }

  conditionFrom(): Condition {
    return new AnyOf(this.sources.map(({ condition }) => condition));
  }

  isMet(_scene: Scene, noticed: ReadonlySet<string>): boolean {
    return noticed.has(this.id);
  }

  override isMetBy({ text }: Consequence): boolean {
    return text.variants.some(({ say }) => this.tells(say));
  }

  override lastLines(scene: Scene): string[] {
    return this.sources.filter(({ condition }) => condition.holds(scene)).map(({ line }) => line(scene));
  }
}
