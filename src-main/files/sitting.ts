import { isUnderWay } from '../engine/core/game';
import type { Solver } from '../engine/session/solver';
import type { Reply } from '../engine/session/reply';
import { Session } from '../engine/session/session';
import { countOf } from '../engine/core/text/english';
import { aside, type Passage } from '../engine/core/text/passage';
import { InlineSolver } from '../app/search/inlineSolver';
import type { AnyView } from '../engine/games';
import { Autosave } from './autosave';
import type { Library } from './library';
import { type Listing, MazeListing } from './listing';
import { SaveFolder } from './saveFolder';
import { TranscriptLog } from './transcriptLog';

export interface SittingOptions {
  /**
   * `continue` takes up a game under way. `new` restarts it, undoably. `scripted` never touches the autosave,
   * and `trial`, an author's test of a draft, sets no record either.
   */
  readonly how: 'continue' | 'new' | 'scripted' | 'trial';
  readonly seed?: number;
  readonly solver?: Solver;
}

/** A session tied to the disk: its saves, autosave, transcript and record. Window and terminal both play through one. */
export class Sitting {
  readonly session: Session<unknown, unknown, AnyView>;
  readonly saves: SaveFolder;
  readonly log: TranscriptLog;
  private readonly autosave: Autosave | undefined;
  private readonly setsRecords: boolean;
  private played = false;

  /** @throws ContentError */
  constructor(
    readonly listing: Listing,
    private readonly library: Library,
    { how, seed, solver = new InlineSolver() }: SittingOptions,
  ) {
    const { data } = library;
    const game = listing.load();
    this.saves = new SaveFolder(data.savesOf(listing.saveName));
    this.log = new TranscriptLog(this.saves.path);
    this.session = new Session(game, { saves: this.saves, seed, solver, preferences: data.preferences });
    this.setsRecords = how !== 'trial';
    if (how === 'scripted' || how === 'trial') return;

    this.autosave = new Autosave(this.saves.path, this.session, data.report, () => this.log.flush());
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
      if (!this.played) setImmediate(() => this.library.notePlayed(this.listing));
      this.played = true;
    }
    return reply;
  }

  /** Notes a change to the game that no line asked for. */
  remark(passages: readonly Passage[]): void {
    this.session.remark(passages);
    if (!this.autosave) return;
    this.log.add({ passages });
    this.autosave.schedule();
  }

  /** Writes whatever is still waiting. The sitting can go on afterwards. */
  flush(): void {
    this.autosave?.flush();
  }

  private withRecord(reply: Reply): Reply {
    const won = reply.events.some((event) => event.kind === 'ended');
    const { status, turn: steps } = this.session.standing;
    if (!won || status !== 'won' || !(this.listing instanceof MazeListing)) return reply;
    const { guided } = this.session;
    if (!this.library.data.records.offer(this.listing.saveName, { steps, guided })) return reply;
    const news = aside(`Your best yet: ${countOf(steps, 'step')}${guided ? ', with help from the guide' : ''}.`);
    return { ...reply, passages: [...reply.passages, news] };
  }
}
