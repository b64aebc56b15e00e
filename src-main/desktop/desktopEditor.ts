import { basename, dirname, extname, join } from 'node:path';
import { WorldEditor } from '../app/editor/worldEditor';
import { WorldProver } from '../app/editor/worldProver';
import type { GameController } from '../app/play/gameController';
import type { InstalledGame } from '../app/ports/gameFiles';
import type { LocatedFinding, OpenedWorld } from '../app/protocol/editor';
import type { OpenedGame } from '../app/protocol/play';
import { LiveEdit } from '../app/workshop/liveEdit';
import type { BeatView } from '../engine/adventure/view/momentView';
import { previewOfMoment } from '../engine/authoring/momentPreview';
import { type PreviewedRoom, previewOf } from '../engine/authoring/playtesting';
import { EDITOR_CHOICES } from '../engine/authoring/world/choices';
import type { DataPath, WorldEdit } from '../engine/authoring/world/worldEdit';
import { ContentError, CPeriaError, messageOf } from '../engine/core/errors';
import { LIMITS } from '../engine/core/limits';
import { AtomicFile } from '../files/atomicFile';
import type { DataFolder } from '../files/dataFolder';
import { explained } from '../files/diskFault';
import { iconSet } from '../files/iconFile';
import { readBounded } from '../files/textFile';
import { DiskEditableFiles } from '../files/workshop/diskEditableFiles';
import { GameWatcher } from '../files/workshop/gameWatcher';
import { stemOf, unusedStem } from '../files/workshop/names';
import { workerThread } from '../files/workerThread';
import { WorldFolder } from '../files/worldFolder';
import type { NativeDialogs } from './nativeDialogs';

/** Dry runs of these compile the editor's code and read the icon set, which the first real edits would otherwise wait for. */
const WARM_UP_EDITS: readonly WorldEdit[] = [
  { kind: 'add', section: 'things', name: 'violin', keys: {} },
  { kind: 'add-room', room: 0, direction: 'northwest' },
  { kind: 'change-id', path: ['rooms', 0], id: 'another-id' },
  { kind: 'rename', path: ['things', 0], name: 'cello' },
];
const WARM_UP_PAUSE_MS = 30;

/** The part of the world editor that needs a desktop: the disk, dialogs, and a game to try the world in. */
export class DesktopEditor {
  readonly editor: WorldEditor;
  readonly prover = new WorldProver(workerThread());
  private readonly watcher: GameWatcher;
  private warmUpTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly installed: InstalledGame,
    private readonly controller: GameController,
    folder: DataFolder,
    private readonly dialogs: NativeDialogs,
  ) {
    if (installed.kind !== 'adventure' || !installed.own)
      throw new CPeriaError('Only your own worlds can be edited. New world makes a copy of any of ours.');
    const files = new DiskEditableFiles(installed.path, join(folder.path, 'edits', `${installed.saveName}.log`));
    this.editor = new WorldEditor(installed, files, folder.catalog.data.store, (name) => iconSet().nameFor(name));
    this.watcher = new GameWatcher(installed.path, () => this.takeInChanges());
    this.warmUp(WARM_UP_EDITS);
  }

  get opening(): OpenedWorld {
    return { snapshot: this.editor.snapshot, choices: EDITOR_CHOICES, recovered: this.editor.recovered };
  }

  /** The editor, with the processor to itself. */
  forEditing(): WorldEditor {
    clearTimeout(this.warmUpTimer);
    this.prover.pauseAudit();
    return this.editor;
  }

  audit(): Promise<LocatedFinding[] | undefined> {
    const { document } = this.editor;
    return this.prover.audit(document, () => document === this.editor.document);
  }

  close(): void {
    clearTimeout(this.warmUpTimer);
    this.watcher.stop();
    this.prover.stop();
  }

  roomPreview(index: number): PreviewedRoom | undefined {
    const { game } = this.editor.document;
    return game && previewOf(game, index);
  }

  momentPreview(path: DataPath, room: number): readonly BeatView[] | undefined {
    const { game } = this.editor.document;
    return game && previewOfMoment(game, path, room);
  }

  picture(name: string): string | undefined {
    try {
      return this.controller.catalog.files.picture(this.installed, name);
    } catch (error) {
      if (error instanceof ContentError) return undefined;
      throw error;
    }
  }

  async addPicture(): Promise<string | undefined> {
    const path = await this.dialogs.whatToOpen('Choose a picture', ['png', 'jpg', 'jpeg']);
    if (!path) return undefined;
    return explained(`${basename(path)} was not added`, () => {
      // Only to see that it is a picture that the game can show.
      new WorldFolder(dirname(path)).picture(basename(path));
      const ending = extname(path).toLowerCase();
      const name = unusedStem(this.installed.path, stemOf(basename(path, extname(path)), 'picture'), ending) + ending;
      new AtomicFile(join(this.installed.path, name)).write(readBounded(path, LIMITS.contentBytes));
      return name;
    });
  }

  async play(room: string | undefined): Promise<OpenedGame> {
    const { controller, installed } = this;
    await controller.open(installed, 'trial');
    const { game } = controller;
    if (room !== undefined) game.announce(new LiveEdit(controller.catalog, installed, game.session).jump(room));
    return controller.opened;
  }

  /** One at a time, so that the window's own calls are answered in between. */
  private warmUp([edit, ...rest]: readonly WorldEdit[]): void {
    if (!edit) return;
    this.warmUpTimer = setTimeout(() => {
      this.editor.dryRun(edit);
      this.warmUp(rest);
    }, WARM_UP_PAUSE_MS);
  }

  private takeInChanges(): void {
    try {
      if (this.editor.refresh()) this.controller.notify({ kind: 'world-changed', snapshot: this.editor.snapshot });
      if (this.editor.document.game) this.editor.document.prepare();
    } catch (error) {
      this.controller.notify({ kind: 'problem', text: messageOf(error) });
    }
  }
}
