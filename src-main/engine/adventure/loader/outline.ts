import type { SourceFile } from '../../source';
import type { Findings } from './findings';
import type { WorldData } from './schema';
import { validate } from './validate';
import { type LineTree, YamlFile } from './yamlFile';
import { YamlReader } from './yamlReader';

/** World.yaml once it is parsed and its form is checked, which is most of the work of loading. It is plain data. */
export interface Outline {
  readonly data: WorldData;
  readonly lines: LineTree;
}

/** @throws ContentError for a fault of syntax or form */
export function readOutline(file: SourceFile, findings: Findings): Outline {
  const { data, lines } = new YamlReader(file, findings);
  const valid = validate(data, new YamlFile(file.path, lines, findings));
  if (!valid) findings.throwIfErrors();
  return { data: valid as WorldData, lines };
}
