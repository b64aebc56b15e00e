import { dequal } from 'dequal';
import { Adventure } from '../../adventure/adventure';
import { Findings } from '../../adventure/loader/findings';
import { parseWorld } from '../../adventure/loader/parseWorld';
import type { WorldData } from '../../adventure/loader/schema';
import { validate } from '../../adventure/loader/validate';
import { type LineTree, YamlFile } from '../../adventure/loader/yamlFile';
import { yamlTextOf } from '../../adventure/loader/yamlText';
import { ContentError, CPeriaError, type Finding } from '../../core/errors';
import { WORLD_FILES, type WorldSource } from '../../core/source';
import { jsonOf } from '../yaml/alignment';
import { readTree } from '../yaml/readTree';
import { patchYaml } from '../yaml/yamlPatch';
import { parseYaml, textOf, type YamlEntry } from '../yaml/yamlTree';
import { type AppliedEdit, applyEdit } from './applyEdit';
import type { IconFinder } from './artGuesses';
import { withComment } from './comments';
import { deleteAt } from './deleting';
import { type DescribedRoom, patchRoomsText } from './roomsTextPatch';
import { tidyCopy, WorkingCopy } from './workingCopy';
import type { DataPath, WorldEdit, WorldTexts } from './worldEdit';

const LONG_LISTS = ['rooms', 'things', 'characters', 'rules'] as const;
const UNWRITABLE = 'That cannot be written into these files as they are laid out. Make the change under Text.';

/** A finding whose `file` is one of the six plain names. */
export interface LocatedFinding extends Finding {
  /** What it is about, where that is known. */
  readonly path?: DataPath;
}

/** One version of a world's six files, and the game that they make. An edit gives the next version. */
export class WorldDocument {
  private constructor(
    readonly texts: WorldTexts,
    /** Missing if the files do not load. */
    readonly game: Adventure | undefined,
    /** The loader's errors if they do not, and otherwise its warnings. */
    readonly findings: readonly Finding[],
    private tree?: YamlEntry,
  ) {}

  /** @param like a version whose World.yaml may be the same, and then need not be parsed again */
  static of(texts: WorldTexts, like?: WorldDocument): WorldDocument {
    const source = sourceOf(texts);
    const twin = like?.texts['World.yaml'] === texts['World.yaml'] ? like : undefined;
    try {
      const game = Adventure.load(twin?.game ? { ...source, yaml: twin.game.source.yaml } : parseWorld(source));
      return new WorldDocument(texts, game, game.warnings, twin?.tree);
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
      return new WorldDocument(texts, undefined, error.findings);
    }
  }

  /** Does now the work that the first edit would otherwise wait for. */
  prepare(): YamlEntry {
    if (!this.tree) {
      this.tree = parseYaml(this.texts['World.yaml'], yamlTextOf(this.texts['World.yaml']));
      readTree(this.tree);
      textOf(this.tree);
    }
    return this.tree;
  }

  /** @throws CPeriaError if it cannot be done, or the world would no longer load */
  edited(edit: WorldEdit, findIcon: IconFinder): AppliedEdit & { document: WorldDocument } {
    if (edit.kind === 'write') {
      const document = WorldDocument.of({ ...this.texts, [edit.file]: edit.text }, this);
      return { document, label: `editing ${edit.file}` };
    }
    if (edit.kind === 'comment') return { document: this.commented(edit.path, edit.text), label: 'changing a note' };
    const copy = this.workingCopy();
    const applied = applyEdit(copy, edit, findIcon);
    try {
      return { ...applied, document: this.written(copy) };
    } catch (error) {
      throw error instanceof ContentError ? new CPeriaError(firstError(error).message) : error;
    }
  }

  /** What else would change if this were deleted. */
  dependents(path: DataPath): string[] {
    return deleteAt(this.workingCopy(), path);
  }

  locate(finding: Finding): LocatedFinding {
    return finding.file === 'World.yaml' ? { ...finding, path: this.pathAt(finding.line) } : finding;
  }

  /** Of what is on a line of World.yaml. */
  pathAt(line: number): DataPath | undefined {
    return this.game && pathTo(this.game.source.yaml.lines, line);
  }

  private get loaded(): Adventure {
    if (!this.game) throw new CPeriaError('The files have a mistake in them. Mend that first, under Text.');
    return this.game;
  }

  private get descriptions(): string[] {
    return this.loaded.world.rooms.map(({ description }) => description);
  }

  private workingCopy(): WorkingCopy {
    return new WorkingCopy(this.loaded.source.yaml.data, this.descriptions, this.texts);
  }

  private commented(path: DataPath, comment: string): WorldDocument {
    const { data, lines } = this.loaded.source.yaml;
    const text = withComment(this.texts['World.yaml'], lines, path, comment);
    const document = WorldDocument.of({ ...this.texts, 'World.yaml': text }, this);
    if (!dequal(document.game?.source.yaml.data, data)) throw new CPeriaError(UNWRITABLE);
    return document;
  }

  /** Only what changed is written and parsed, which in a large world is most of the time saved. */
  private written(copy: WorkingCopy): WorldDocument {
    const { data: before, findings: slips } = this.loaded.source.yaml;
    const data = validatedSince(before, copy.data);
    const tree = patchYaml(this.prepare(), before, data);
    const rooms = [described(before, this.descriptions), described(data, copy.descriptions)] as const;
    const texts = {
      ...copy.texts,
      'World.yaml': textOf(tree),
      'Rooms.txt': patchRoomsText(this.texts['Rooms.txt'], ...rooms),
    };
    const source = sourceOf(texts);
    const read = readTree(tree);
    // The tree cannot tell where the reader's own warnings have moved to.
    const game = Adventure.load(
      slips.length > 0 ? parseWorld(source) : { ...source, yaml: { data, lines: read.lines, findings: [] } },
    );
    const document = new WorldDocument(texts, game, game.warnings, tree);
    const isFaithful = dequal(read.data, data) || dequal(validated(read.data), data);
    if (!isFaithful || !dequal(document.descriptions, copy.descriptions)) throw new CPeriaError(UNWRITABLE);
    return document;
  }
}

function sourceOf(texts: WorldTexts): WorldSource {
  const files = Object.fromEntries(WORLD_FILES.map((file) => [file, { path: file, text: texts[file] }]));
  return { kind: 'adventure', files: files as WorldSource['files'] };
}

/** @throws ContentError */
function validated(data: unknown): WorldData {
  const findings = new Findings();
  const valid = validate(data, new YamlFile('World.yaml', [1], findings));
  findings.throwIfErrors();
  return valid as WorldData;
}

/** Checks only the rooms, things and so on that have changed, and shares the others with the data before. */
function validatedSince(before: WorldData, data: WorldData): WorldData {
  const lists = LONG_LISTS.filter((key) => Array.isArray(data[key])).map((key) => {
    const known = new Map((before[key] ?? []).map((entry) => [jsonOf(entry), entry]));
    // The first is always checked, because a world with no rooms would not pass.
    const kept = (data[key] ?? []).map((entry, at) => (at > 0 ? known.get(JSON.stringify(entry)) : undefined));
    return { key, kept, changed: (data[key] ?? []).filter((_, at) => !kept[at]) };
  });
  const valid = validated(
    tidyCopy({ ...data, ...Object.fromEntries(lists.map(({ key, changed }) => [key, changed])) }),
  );
  const whole = lists.map(({ key, kept }) => [key, kept.map((entry) => entry ?? valid[key]?.shift())]);
  return { ...valid, ...Object.fromEntries(whole) };
}

function described({ rooms }: WorldData, descriptions: readonly string[]): DescribedRoom[] {
  return rooms.map(({ id, name }, at) => ({ id: String(id), name, description: descriptions[at] }));
}

const firstError = ({ findings }: ContentError): Finding =>
  findings.find(({ severity }) => severity === 'error') ?? findings[0];

/** The keys of the values that a line lies within. Where several begin on it, the path stops at what holds them. */
function pathTo([start, entries = {}]: LineTree, line: number, depth = 0): DataPath {
  if (start === line && depth >= 2) return [];
  // The lines of an alias are its anchor's, which lie before its own.
  const begun = Object.entries(entries).filter(([, [first]]) => first >= start && first <= line);
  if (begun.length === 0) return [];
  const [key, tree] = begun.reduce((latest, entry) => (entry[1][0] > latest[1][0] ? entry : latest));
  return [/^\d+$/.test(key) ? Number(key) : key, ...pathTo(tree, line, depth + 1)];
}
