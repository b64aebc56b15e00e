import { Adventure } from '../../engine/adventure/adventure';
import type { AdventureState } from '../../engine/adventure/model/state';
import { isUnderWay } from '../../engine/core/game';
import { aside, type Passage } from '../../engine/core/text/passage';
import type { AnyGame, AnyView } from '../../engine/games';
import type { Reply } from '../../engine/session/reply';
import { Session } from '../../engine/session/session';
import type { Solver } from '../../engine/session/solver';
import type { GameCatalog } from '../catalog/gameCatalog';
import type { InstalledGame } from '../ports/gameFiles';
import { Autosave } from '../userData/autosave';
import { AutosaveFile } from '../userData/autosaveFile';
import type { SaveFolder } from '../userData/saveFolder';
import { TranscriptLog } from '../userData/transcriptLog';
import { recordWin } from './recordWin';

const MOST_DOUBTS = 3;

export interface OpenOptions {
  /**
   * `continue` takes up a game under way. `new` restarts it, undoably. `scripted` never touches the autosave,
   * and `trial`, an author's test of a draft, sets no record either.
   */
  readonly how: 'continue' | 'new' | 'scripted' | 'trial';
  readonly seed?: number;
  readonly solver: Solver;
}

/** A session with its saves, autosave, transcript and record. Window and terminal both play through one. */
export class PersistentSession {
  readonly session: Session<unknown, unknown, AnyView>;
  readonly saves: SaveFolder;
  readonly log: TranscriptLog;
  private autosave: Autosave | undefined;
  private readonly setsRecords: boolean;
  private played = false;

  /** Rejects with a ContentError. */
  static async open(catalog: GameCatalog, installed: InstalledGame, options: OpenOptions): Promise<PersistentSession> {
    const game = await (options.how === 'trial' ? catalog.load(installed) : catalog.loadWithProgress(installed));
    const opened = new PersistentSession(catalog, installed, game, options);
    if (options.how === 'continue' || options.how === 'new') await opened.restore(options.how);
    return opened;
  }

  private constructor(
    private readonly catalog: GameCatalog,
    readonly installed: InstalledGame,
    game: AnyGame,
    { how, seed, solver }: OpenOptions,
  ) {
    const { data } = catalog;
    this.saves = data.savesOf(installed);
    this.log = new TranscriptLog(this.saves);
    this.session = new Session(game, { saves: this.saves, seed, solver, preferences: data.preferences });
    this.setsRecords = installed.kind === 'maze' && how !== 'trial';
  }

  async submit(line: string): Promise<Reply> {
    const answered = await this.session.submit(line);
    const reply = this.setsRecords ? this.withRecord(answered) : this.withEndingFound(answered);
    if (this.autosave) {
      this.log.add({ line: this.session.transcript.at(-1)?.line, passages: reply.passages });
      this.autosave.schedule();
      if (!this.played) setTimeout(() => this.catalog.notePlayed(this.installed));
      this.played = true;
    }
    return reply;
  }

  /** Notes a change to the game that no line asked for. */
  announce(passages: readonly Passage[]): void {
    this.session.announce(passages);
    if (!this.autosave) return;
    this.log.add({ passages });
    this.autosave.schedule();
  }

  /** Writes whatever is still waiting. Play can go on afterwards. */
  flush(): void {
    this.autosave?.flush();
    this.catalog.data.flush();
  }

  private async restore(how: 'continue' | 'new'): Promise<void> {
    const { session } = this;
    const file = new AutosaveFile(this.saves, this.catalog.data.report);
    let wasEdited = false;
    const { resumed, remarks } = file.restore((text) => ({ wasEdited } = session.resume(text)));
    // A game rescued from the backup is always shown, so that the player sees what is on offer.
    const goesOn = isUnderWay(session.standing) && (how === 'continue' || remarks.length > 0);
    if (resumed && !goesOn) session.beginAgain();
    session.preface([
      ...[...doubtsAbout(session.game), ...remarks].map(aside),
      ...(goesOn && wasEdited ? await session.lossWarning() : []),
    ]);
    this.log.add(session.transcript[session.transcript.length - 1]);
    this.autosave = new Autosave(file, session, () => this.log.flush());
  }

  /** Like the autosave, this is kept of a player's games and not of a script's. */
  private withEndingFound(reply: Reply): Reply {
    const { game, state } = this.session;
    if (!this.autosave || !(game instanceof Adventure) || !reply.events.some(({ kind }) => kind === 'ended'))
      return reply;
    const { endingsFound } = this.catalog.data;
    const { saveName } = this.installed;
    const { endings, world } = game;
    const ending = world.endingOf(state as AdventureState);
    if (!ending || !endingsFound.add(saveName, ending.id) || endings.length < 2) return reply;
    const found = endings.filter(({ id }) => endingsFound.all().get(saveName)?.includes(id)).length;
    const news = `You have found ${found === endings.length ? 'all' : `${found} of the`} ${endings.length} endings.`;
    return { ...reply, passages: [...reply.passages, aside(news)] };
  }

  private withRecord(reply: Reply): Reply {
    if (this.session.standing.status !== 'won' || !reply.events.some(({ kind }) => kind === 'ended')) return reply;
    const news = recordWin(this.session, this.catalog.data.records);
    return news ? { ...reply, passages: [...reply.passages, aside(news)] } : reply;
  }
}

/** Other warnings are for the author alone, but a player too would be misled by a description in the wrong room. */
function doubtsAbout({ warnings }: AnyGame): string[] {
  const doubts = warnings.filter(({ file }) => /rooms\.txt$/i.test(file)).slice(0, MOST_DOUBTS);
  return doubts.map(({ line, message }) => `Rooms.txt, line ${line}: ${message}`);
}
