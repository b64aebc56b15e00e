import type { WorldSource } from '../../core/source';
import { Findings } from './findings';
import type { ParsedWorld } from './loadWorld';
import type { WorldData } from './schema';
import { validate } from './validate';
import { YamlFile } from './yamlFile';
import { YamlReader } from './yamlReader';

/** @throws ContentError for a fault of syntax or form in World.yaml */
export function parseWorld(source: WorldSource): ParsedWorld {
  const file = source.files['World.yaml'];
  const findings = new Findings([file]);
  const { data, lines } = new YamlReader(file, findings);
  const valid = validate(data, new YamlFile(file.path, lines, findings));
  if (!valid) findings.throwIfErrors();
  return { ...source, yaml: { data: valid as WorldData, lines, findings: findings.sorted() } };
}
