import { isCompassPoint, type Direction } from '../language/directions';
import type { Sort } from '../language/wording';
import type { ExitKind } from './artNames';
import type { AllOf } from './condition';
import { Noun } from './noun';
import { OUTSIDE, type AdventureState } from './state';
import { Text } from './text';
import type { World } from './world';

const KINDS: Record<ExitKind, { readonly a: string; readonly names: readonly string[] }> = {
  door: { a: 'a door', names: ['door', 'doorway'] },
  arch: { a: 'an archway', names: ['archway', 'arch'] },
  gate: { a: 'a gate', names: ['gate', 'gateway'] },
  stairs: { a: 'a staircase', names: ['staircase', 'stairs', 'steps', 'stairway'] },
  ladder: { a: 'a ladder', names: ['ladder'] },
  hole: { a: 'an opening', names: ['opening', 'hole'] },
  path: { a: 'a path', names: ['path'] },
};

type ExitInit = Pick<Exit, 'from' | 'direction' | 'to' | 'kind' | 'needs' | 'secret' | 'label' | 'texts' | 'line'>;

/** A way from one room to another. The way back, if there is one, is an exit of its own. */
export class Exit {
  readonly from: string;
  readonly direction: Direction;
  /** A room's id, or OUTSIDE. */
  readonly to: string;
  readonly kind: ExitKind;
  readonly needs: AllOf;
  readonly secret: boolean;
  readonly label: string | undefined;
  readonly texts: Readonly<Record<'open' | 'closed' | 'blocked' | 'passing', Text>>;
  /** In World.yaml. */
  readonly line: number;
  private noun: Doorway | undefined;

  constructor(init: ExitInit) {
    this.from = init.from;
    this.direction = init.direction;
    this.to = init.to;
    this.kind = init.kind;
    this.needs = init.needs;
    this.secret = init.secret;
    this.label = init.label;
    this.texts = init.texts;
    this.line = init.line;
  }

  get leadsOutside(): boolean {
    return this.to === OUTSIDE;
  }

  /** The words for its kind: "stairs", "steps". */
  get kindNames(): readonly string[] {
    return KINDS[this.kind].names;
  }

  get doorway(): Doorway {
    return (this.noun ??= new Doorway(this));
  }

  /** Judged as if the player stood before it, wherever they are. */
  isOpen(state: AdventureState): boolean {
    if (this.needs.conditions.length === 0) return true;
    return this.needs.holds(state.room === this.from ? state : { ...state, room: this.from });
  }

  isApparent(state: AdventureState): boolean {
    return !this.secret || this.isOpen(state);
  }

  isOneWay(world: World): boolean {
    return !this.leadsOutside && !world.room(this.to).exitTo(this.from);
  }

  labelIn(state: AdventureState, world: World): string | undefined {
    if (this.leadsOutside) return this.label ?? world.wording.of('way-out');
    return state.visited.has(this.to) ? world.room(this.to).name : this.label;
  }

  sentence(state: AdventureState, world: World): string {
    if (!this.isOpen(state)) return this.texts.closed.in(state) ?? '';
    const authored = this.texts.open.in(state);
    if (authored) return authored;
    const stock = isCompassPoint(this.direction) ? 'exit-here' : 'exit-leading';
    const sentence = world.wording.of(stock, { exit: KINDS[this.kind].a, direction: this.direction });
    return this.leadsOutside ? `${sentence} ${world.wording.of('exit-ends-game')}` : sentence;
  }
}

/** An exit as something to name: "the east door". */
export class Doorway extends Noun {
  constructor(readonly exit: Exit) {
    const [name, ...words] = exit.kindNames;
    super({
      id: `${exit.from}/${exit.direction}`,
      name: isCompassPoint(exit.direction) ? `${exit.direction} ${name}` : `${name} ${exit.direction}`,
      words: [name, ...words, 'passage', 'exit', 'way', `${exit.direction}ern ${name}`],
      text: Text.NONE,
      replies: new Map(),
      pronoun: 'it',
      line: exit.line,
    });
  }

  sortIn(): Sort {
    return 'scenery';
  }
}
