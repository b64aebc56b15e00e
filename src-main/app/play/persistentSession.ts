import { isUnderWay } from '../../engine/core/game';
import { countOf } from '../../engine/core/text/english';
import { aside, type Passage } from '../../engine/core/text/passage';
import type { AnyGame, AnyView } from '../../engine/games';
import type { Reply } from '../../engine/session/reply';
import { Session } from '../../engine/session/session';
import type { Solver } from '../../engine/session/solver';
import type { GameCatalog } from '../catalog/gameCatalog';
import type { InstalledGame } from '../ports/gameFiles';
import { Autosave } from '../userData/autosave';
import type { SaveFolder } from '../userData/saveFolder';
import { TranscriptLog } from '../userData/transcriptLog';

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
  private readonly autosave: Autosave | undefined;
  private readonly setsRecords: boolean;
  private played = false;

  /** Rejects with a ContentError. */
  static async open(catalog: GameCatalog, installed: InstalledGame, options: OpenOptions): Promise<PersistentSession> {
    return new PersistentSession(catalog, installed, await catalog.load(installed), options);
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
    if (how === 'scripted' || how === 'trial') return;

    this.autosave = new Autosave(this.saves, this.session, data.report, () => this.log.flush());
    const { resumed, remarks } = this.autosave.restore();
    // A game rescued from the backup is always shown, so that the player sees what is on offer.
    const goesOn = isUnderWay(this.session.standing) && (how === 'continue' || remarks.length > 0);
    if (resumed && !goesOn) this.session.beginAgain();
    this.session.preface(remarks.map(aside));
    this.log.add(this.session.transcript[this.session.transcript.length - 1]);
  }

  async submit(line: string): Promise<Reply> {
    const answered = await this.session.submit(line);
    const reply = this.setsRecords ? this.withRecord(answered) : answered;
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
  }

  private withRecord(reply: Reply): Reply {
    const { standing, guided } = this.session;
    if (standing.status !== 'won' || !reply.events.some(({ kind }) => kind === 'ended')) return reply;
    const steps = standing.turn;
    if (!this.catalog.data.records.offer(this.installed.saveName, { steps, guided })) return reply;
    const news = aside(`Your best yet: ${countOf(steps, 'step')}${guided ? ', with help from the guide' : ''}.`);
    return { ...reply, passages: [...reply.passages, news] };
  }
}
