import { createContext } from 'svelte';
import type { EditOutcome, EditorSnapshot, LocatedFinding } from '../../src-main/app/protocol/editor';
import type { WorldData } from '../../src-main/engine/adventure/loader/schema';
import type { EditorChoices } from '../../src-main/engine/authoring/world/choices';
import type { WorldOutline } from '../../src-main/engine/authoring/world/outline';
import type { DataPath, WorldEdit } from '../../src-main/engine/authoring/world/worldEdit';
import type { WorldFile } from '../../src-main/engine/core/source';
import { bridge } from '../state/bridge';
import { launcher } from '../state/launcher.svelte';
import { problems, succeeded } from '../state/problems.svelte';
import { shareUnchanged } from '../state/shareUnchanged';
import { changeAt } from './edits';
import type * as Libraries from './libraries';
import { Options } from './options';
import { entryOf, samePath, valueAt } from './paths';

export type EditorTab = 'map' | 'things' | 'characters' | 'rules' | 'story' | 'proof' | 'text';

const NEWS_MS = 6000;
const TABS: Readonly<Record<string, EditorTab>> = {
  rooms: 'map',
  things: 'things',
  characters: 'characters',
  rules: 'rules',
};

const outcomeOf = (json: string): EditOutcome => JSON.parse(json);

/** A world in the editor, and where the author is in it. It outlives the screen, so a trial game returns to the same place. */
export class EditorState {
  snapshot: EditorSnapshot = $state.raw() as EditorSnapshot;
  tab: EditorTab = $state('map');
  /** The entry whose form is shown. The world itself has the empty path. */
  selection: DataPath = $state.raw(['rooms', 0]);
  /** Where the text view should put its cursor. */
  place: { readonly file: WorldFile; readonly line: number } | undefined = $state.raw();
  /** The ids of the rooms on the winning route, in order, for the map to draw. */
  route: readonly string[] = $state.raw([]);
  isHelpOpen = $state(false);
  /** The selected room's picture is shown in place of the map. */
  isComposing = $state(false);
  /** Which recipes the dialog offers, while it is open. */
  recipesOffered: 'all' | 'wins' | undefined = $state();
  /** Why the last edit was not made. */
  refusal: string | undefined = $state();
  /** What an edit did that cannot be seen at once. */
  news: string | undefined = $state();
  /** What the author has asked to delete, while they are told what depends on it. */
  deleting: { readonly path: DataPath; readonly name: string; readonly dependents: string[] } | undefined =
    $state.raw();
  /** The entry that was just made, whose form puts the cursor in its name. */
  fresh: DataPath | undefined = $state.raw();
  /** Data URLs of the world's own pictures, as far as they have been asked for. */
  pictures: Readonly<Record<string, string>> = $state.raw({});

  /** The last outline that loaded. Forms read it while they are being taken down. */
  #world: WorldOutline | undefined = $state.raw();
  readonly options = $derived(new Options(this.world));
  #newsTimer: ReturnType<typeof setTimeout> | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  readonly #visits: Partial<Record<EditorTab, DataPath>> = {};
  readonly #picturesAsked: string[] = [];

  constructor(
    snapshot: EditorSnapshot,
    readonly choices: EditorChoices,
    readonly libraries: typeof Libraries,
  ) {
    this.receive(snapshot);
  }

  /** For what is shown only while the files load. */
  get world(): WorldOutline {
    return this.#world as WorldOutline;
  }

  get data(): WorldData {
    return this.world.data;
  }

  valueAt<Value = unknown>(path: DataPath): Value | undefined {
    return valueAt(this.data, path) as Value | undefined;
  }

  /** The things and characters that start in a place. */
  entitiesIn(place: unknown): { path: DataPath; id: string; name: string }[] {
    return (['characters', 'things'] as const).flatMap((section) =>
      (this.data[section] ?? []).flatMap(({ id, name, in: start }, index) =>
        String(start) === String(place) ? { path: [section, index], id: String(id), name } : [],
      ),
    );
  }

  receive(snapshot: EditorSnapshot): void {
    if (snapshot.revision < (this.snapshot?.revision ?? 0)) return;
    this.snapshot = shareUnchanged(this.snapshot, snapshot);
    this.#world = this.snapshot.world ?? this.#world;
    if (!snapshot.world) this.tab = 'text';
    else if (this.valueAt(this.selection) === undefined) this.selection = this.#nearest(this.selection);
  }

  /** Turns to the tab and the form of whatever this path leads into. */
  select(path: DataPath): void {
    if (!this.snapshot.world) return;
    const entry = this.#nearest(entryOf(path));
    if (!samePath(entry, this.selection)) this.refusal = this.fresh = undefined;
    this.#visits[this.#tabOf(this.selection)] = this.selection;
    [this.tab, this.selection] = [this.#tabOf(path), entry];
    if (entry.length > 2) this.isComposing = false;
  }

  /** A tab of forms opens where it was left. */
  showTab(tab: EditorTab): void {
    if (tab === this.tab) this.isComposing = false;
    if (tab === 'proof' || tab === 'text' || tab === this.#tabOf(this.selection)) this.tab = tab;
    else this.select(this.#visits[tab] ?? (tab === 'story' ? [] : [tab === 'map' ? 'rooms' : tab, 0]));
  }

  showLine(file: WorldFile, line: number): void {
    [this.tab, this.place] = ['text', { file, line }];
  }

  reveal({ path, file, line }: LocatedFinding): void {
    if (path && this.snapshot.world) this.select(path);
    else this.showLine(file as WorldFile, line);
  }

  /** Edits are made in the order asked. @returns whether this one was */
  async edit(edit: WorldEdit, group?: string): Promise<boolean> {
    const { refusal, select } = await this.#send(edit, group);
    if (select && edit.kind !== 'rename' && edit.kind !== 'change-id') this.select(select);
    if (select && (edit.kind === 'add' || edit.kind === 'add-room')) this.fresh = select;
    return refusal === undefined;
  }

  /** The same, but the author stays where they are. */
  async editInPlace(edit: WorldEdit, group?: string): Promise<boolean> {
    return (await this.#send(edit, group)).refusal === undefined;
  }

  /** What is being typed and is not saved yet, so that a crash does not lose it. */
  keepPending(edit: WorldEdit | undefined): void {
    const plain = $state.snapshot(edit) as WorldEdit | undefined;
    void this.#queue.then(() => bridge.call('keepPendingEdit', plain, this.snapshot.revision));
  }

  /** @param place where it starts, if not where the player does */
  addEntity(section: 'things' | 'characters', place?: unknown): Promise<boolean> {
    const keys = { in: place ?? this.data.start ?? this.data.rooms[0].id };
    return this.edit({
      kind: 'add',
      section,
      name: section === 'things' ? this.choices.newThingName : 'stranger',
      keys,
    });
  }

  addRule(on: string): Promise<void> {
    return this.append('rules', { on, say: this.choices.placeholders.rule }, 'adding a rule');
  }

  async append(section: 'rules' | 'hints' | 'journal', entry: unknown, label: string): Promise<void> {
    await this.saved();
    const path = [section, this.data[section]?.length ?? 0];
    if (await this.set(path, entry, label)) this.select(path);
  }

  /** Gives a key its value, or with `undefined` removes it. */
  set(path: DataPath, value: unknown, label: string, group?: string): Promise<boolean> {
    return this.edit(changeAt(path, value, label), group);
  }

  /** Several keys of one entry, as one edit. */
  setKeys(path: DataPath, keys: Readonly<Record<string, unknown>>, label: string, group?: string): Promise<boolean> {
    const changes = Object.entries(keys).map(([key, value]) => ({ path: [...path, key], value }));
    return this.edit({ kind: 'change', label, changes }, group);
  }

  undo(): Promise<void> {
    return this.#travel('undo', 'Undone');
  }

  redo(): Promise<void> {
    return this.#travel('redo', 'Done again');
  }

  /** It goes by itself, or with the next edit. */
  tell(news: string): void {
    this.news = news;
    clearTimeout(this.#newsTimer);
    this.#newsTimer = setTimeout(() => (this.news = undefined), NEWS_MS);
  }

  /** Deletes at once if nothing else depends on it, since that can be undone. */
  async askToDelete(path: DataPath, name: string): Promise<void> {
    await this.#queue;
    const result = await bridge.call('dependents', [...path]);
    if (!result.ok) this.refusal = result.problem;
    else if (result.value.length === 0) await this.edit({ kind: 'delete', path });
    else this.deleting = { path, name, dependents: result.value };
  }

  /** A trial game, from the start or from a room, in which `commands` are played first. */
  async play(room?: string, commands: readonly string[] = []): Promise<void> {
    await this.saved();
    launcher.tryToEnter(await bridge.call('playWorld', room));
    const { game } = launcher;
    if (!game) return;
    game.authoring = true;
    for (const command of commands) await game.send(command);
  }

  /** Resolves once every edit asked for so far is in the files. */
  async saved(): Promise<void> {
    await this.#queue;
  }

  fetchPicture(name: string | undefined): void {
    if (name === undefined || this.#picturesAsked.includes(name)) return;
    this.#picturesAsked.push(name);
    void bridge.call('worldPicture', name).then((url) => url && (this.pictures = { ...this.pictures, [name]: url }));
  }

  /** @returns its name in the world's folder, or nothing if the author cancels */
  async addPicture(): Promise<string | undefined> {
    const result = await bridge.call('addPicture');
    const name = succeeded(result) ? result.value : undefined;
    this.fetchPicture(name);
    return name;
  }

  async #travel(way: 'undo' | 'redo', done: string): Promise<void> {
    let label: string | undefined;
    const { refusal } = await this.#call(() => {
      label = this.snapshot[way];
      return bridge.call('travelEdits', way).then(outcomeOf);
    });
    if (label && !refusal) this.tell(`${done}: ${label}.`);
  }

  #send(edit: WorldEdit, group?: string): Promise<EditOutcome> {
    const plain = $state.snapshot(edit) as WorldEdit;
    return this.#call(async () => {
      const outcome = outcomeOf(await bridge.call('editWorld', plain, this.snapshot.revision, group));
      // A variable or an ending is selected by its name, so the selection follows that.
      if (edit.kind === 'rename' && outcome.select && samePath(this.selection, edit.path))
        this.selection = outcome.select;
      return outcome;
    });
  }

  #call(call: () => Promise<EditOutcome>): Promise<EditOutcome> {
    const outcome = this.#queue.then(call).then((answer) => {
      [this.refusal, this.news] = [answer.refusal, undefined];
      this.receive(answer.snapshot);
      return answer;
    });
    this.#queue = outcome.catch((error) => problems.report(`CPeria met a fault of its own: ${error.message}`));
    return outcome;
  }

  #tabOf([section]: DataPath): EditorTab {
    return TABS[section] ?? 'story';
  }

  /** The entry itself, or what takes its place once it is gone. An empty section is selected as a whole. */
  #nearest(path: DataPath): DataPath {
    if (this.valueAt(path) !== undefined && path.length !== 1) return path;
    if (path.length > 2) return this.#nearest(path.slice(0, 2));
    const [section] = path;
    const count = this.valueAt<unknown[]>([section])?.length ?? 0;
    if (count > 0) return [section, Math.min(Number(path[1] ?? 0), count - 1)];
    return section in TABS ? [section] : [];
  }
}

export const [useEditor, provideEditor] = createContext<EditorState>();
