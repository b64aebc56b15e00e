import type { ExitView, NounView } from '../../src-main/engine/adventure/view/view';

/** What the player has clicked but not yet made a command of: a noun whose verbs are on show, or a thing in hand. */
export class NounSelection {
  menu: { readonly noun: NounView; readonly anchor: DOMRect } | undefined = $state.raw();
  /** A carried thing that is waiting for its target, whether or not its menu is still on show. */
  inHand: NounView | undefined = $state.raw();

  constructor(
    private readonly send: (line: string) => void,
    private readonly isCarried: (noun: NounView) => boolean,
  ) {}

  point(noun: NounView, anchor: DOMRect): void {
    const use = this.useOn(noun);
    const wasChosen = (this.inHand ?? this.menu?.noun)?.id === noun.id;
    this.clear();
    if (use) this.send(use);
    else if (!wasChosen) {
      this.menu = { noun, anchor };
      this.inHand = this.isCarried(noun) ? noun : undefined;
    }
  }

  /** An exit is walked through, unless it has a door to use the thing in hand on. */
  commandFor({ door, command }: ExitView): string {
    return (door && this.useOn(door)) ?? command;
  }

  choose(command: string): void {
    this.clear();
    this.send(command);
  }

  closeMenu(): void {
    this.menu = undefined;
  }

  clear(): void {
    this.menu = undefined;
    this.inHand = undefined;
  }

  /** The attributes that make a button stand for a noun. */
  buttonFor(noun: NounView): Record<string, unknown> {
    const use = this.useOn(noun);
    return {
      'data-noun': noun.id,
      'data-command': use,
      'aria-haspopup': use ? undefined : 'menu',
      onclick: (event: MouseEvent) => this.point(noun, (event.currentTarget as Element).getBoundingClientRect()),
    };
  }

  private useOn(target: NounView): string | undefined {
    const { inHand } = this;
    return inHand && inHand.id !== target.id ? `use ${inHand.phrase} on ${target.phrase}` : undefined;
  }
}
