import { isCompassPoint, type Direction } from '../language/directions';
import type { Sort } from '../language/wording';
import type { ExitKind } from './artNames';
import { AllOf } from './condition';
import { Noun } from './noun';
import type { Scene } from './scene';
import { OUTSIDE } from './state';
import { Text } from './text';
import type { Thing } from './thing';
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

type ExitInit = Pick<
  Exit,
  'from' | 'direction' | 'to' | 'kind' | 'needs' | 'door' | 'secret' | 'label' | 'texts' | 'line'
>;

/** A way from one room to another. The way back, if there is one, is an exit of its own. */
export class Exit {
  readonly from: string;
  readonly direction: Direction;
  /** A room's id, or OUTSIDE. */
  readonly to: string;
  readonly kind: ExitKind;
  readonly needs: AllOf;
  /** The id of the thing that stands in it. */
  readonly door: string | undefined;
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
    this.door = init.door;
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

  doorIn(world: World): Thing | undefined {
    return this.door === undefined ? undefined : world.thing(this.door);
  }

  /** Judged as if the player stood before it, wherever they are. */
  needsHold(scene: Scene): boolean {
    return this.needs === AllOf.EMPTY || this.needs.holds(scene.from(this.from));
  }

  isOpen(scene: Scene): boolean {
    return this.needsHold(scene) && !this.doorIn(scene.world)?.isClosed(scene.state);
  }

  /** Whether it is open, or shut only by a door that is not locked. */
  isPassable(scene: Scene): boolean {
    return this.needsHold(scene) && !this.doorIn(scene.world)?.is('locked', scene.state);
  }

  /** A secret one shows once its needs hold, or if it has none, while its door is open. */
  isApparent(scene: Scene): boolean {
    return !this.secret || (this.needs === AllOf.EMPTY ? this.isOpen(scene) : this.needsHold(scene));
  }

  isOneWay(world: World): boolean {
    return !this.leadsOutside && !world.room(this.to).exitTo(this.from);
  }

  /** Whether it is IN or OUT, and only another word for a way that the room's text tells of. */
  isAliasIn(scene: Scene): boolean {
    const isSame = (other: Exit): boolean =>
      !isInOrOut(other) &&
      other.to === this.to &&
      other.door === this.door &&
      other.isOpen(scene) === this.isOpen(scene);
    return (
      isInOrOut(this) && scene.world.room(this.from).exits.some((other) => isSame(other) && other.isApparent(scene))
    );
  }

  sentence(scene: Scene): string {
    const { world, state } = scene;
    const door = this.doorIn(world);
    const authored = this.texts[this.isOpen(scene) ? 'open' : 'closed'].in(scene) ?? door?.here.in(scene);
    if (authored || (!door && !this.isOpen(scene))) return authored ?? '';
    if (this.isAliasIn(scene)) return '';
    const stock = isCompassPoint(this.direction) ? 'exit-here' : 'exit-leading';
    const blanks = { exit: KINDS[this.kind].a, direction: this.direction, thing: door, name: door?.theFull };
    const ofDoor = door && (`${stock}-${door.isClosed(state) ? 'closed' : 'open'}` as const);
    const sentence = world.wording.of(ofDoor ?? stock, blanks);
    return this.leadsOutside ? `${sentence} ${world.wording.of('exit-ends-game')}` : sentence;
  }
}

const isInOrOut = ({ direction }: Exit): boolean => direction === 'in' || direction === 'out';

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
