import { dequal } from 'dequal';
import { Adventure } from '../../engine/adventure/adventure';
import { jumpTo, withNewStarts } from '../../engine/authoring/playtesting';
import type { AdventureState } from '../../engine/adventure/model/state';
import { ContentError, CPeriaError, type Finding, SaveError } from '../../engine/core/errors';
import type { AnyGame, AnyView } from '../../engine/games';
import type { Verdict } from '../../engine/core/planner';
import type { Session } from '../../engine/session/session';
import { countOf } from '../../engine/core/text/english';
import { aside, type Passage, refusal } from '../../engine/core/text/passage';
import type { GameCatalog } from '../catalog/gameCatalog';
import type { InstalledGame } from '../ports/gameFiles';
import type { SearchRunner } from '../ports/searchRunner';

const RELOADED = 'Reloaded with your changes.';

/** What is known of the open game's files without a search. */
export interface EditStatus {
  /** Whether the world editor can open it. */
  readonly isEditable: boolean;
  /** Why the files as they are now cannot be played. While there are any, the last good version runs. */
  readonly faults: readonly Finding[];
}

/** Whether the version that is running can be won. */
export interface CheckReport {
  readonly verdict: 'winnable' | 'lost' | 'unknown';
  readonly summary: string;
}

/** Keeps a game in play in step with its files, while an author edits them. */
export class LiveEdit {
  private faults: readonly Finding[] = [];

  constructor(
    private readonly catalog: GameCatalog,
    private readonly installed: InstalledGame,
    private readonly session: Session<unknown, unknown, AnyView>,
  ) {}

  /** Reads the files again. Returns what the author should be told, which is nothing if nothing changed. */
  async reload(picturesChanged = false): Promise<Passage[]> {
    const before = this.faults;
    let game: AnyGame;
    try {
      game = await this.catalog.load(this.installed);
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
      this.faults = error.findings;
      if (dequal(before, this.faults)) return [];
      const [{ file, line, message }] = this.faults;
      return [refusal(`${basename(file)}, line ${line}: ${message}`), aside('The last version that worked goes on.')];
    }
    this.faults = [];
    if (dequal(game.source, this.session.game.source)) {
      if (before.length > 0) return [aside('That is mended.')];
      return picturesChanged ? [aside('Reloaded the pictures.')] : [];
    }
    return this.adopt(game);
  }

  status(): EditStatus {
    const { kind, own } = this.installed;
    return { isEditable: own && kind === 'adventure', faults: this.faults.map(byFileName) };
  }

  async check(searches: SearchRunner): Promise<CheckReport> {
    const { game } = this.session;
    const verdict = await searches.judge(game, game.start(1).state);
    return { verdict: verdict.kind, summary: summaryOf(verdict) };
  }

  /** Moves the player to any room, as a step that can be undone. */
  jump(room: string): Passage[] {
    const { game, state } = this.session;
    if (!(game instanceof Adventure) || !game.world.hasRoom(room))
      throw new CPeriaError('That room is no longer there.');
    const { name } = game.world.room(room);
    const there = jumpTo(game, state as AdventureState, room);
    this.session.jumpTo(there, `jump to ${name}`);
    return [aside('You jump, as only an author can. UNDO goes back.'), ...game.describe(there)];
  }

  private adopt(game: AnyGame): Passage[] {
    const { session } = this;
    const before = session.game;
    if (!session.canUndo && session.standing.turn === 0) return this.startOver(game, RELOADED);
    if (!(game instanceof Adventure && before instanceof Adventure)) {
      return this.startOver(game, 'The map has changed, so the maze begins again.');
    }
    let notes: readonly string[];
    try {
      notes = session.replaceGame(game);
    } catch (error) {
      if (!(error instanceof SaveError)) throw error;
      return this.startOver(game, `${RELOADED} The game begins again, because ${error.message}.`);
    }
    const state = withNewStarts(game, before, session.state as AdventureState);
    if (state !== session.state) session.jumpTo(state, 'moving things to their new starting places');
    return [...[RELOADED, ...notes].map(aside), ...game.describe(state)];
  }

  private startOver(game: AnyGame, why: string): Passage[] {
    return [aside(why), ...this.session.startOver(game)];
  }
}

const basename = (path: string): string => path.replace(/^.*[/\\]/, '');
const byFileName = (finding: Finding): Finding => ({ ...finding, file: basename(finding.file) });

function summaryOf(verdict: Verdict): string {
  if (verdict.kind === 'winnable') return `Can be won, in ${countOf(verdict.plan.length, 'command')}.`;
  return verdict.kind === 'lost' ? `Cannot be won. ${verdict.reason}` : 'The search cannot tell whether it can be won.';
}
