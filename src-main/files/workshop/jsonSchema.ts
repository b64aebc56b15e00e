import * as z from 'zod';
import { worldSchema } from '../../engine/adventure/loader/schema';

export const SCHEMA_FILE = 'World.schema.json';

/** Editors that speak YAML look for this comment, and then complete and check the file as it is typed. */
export const SCHEMA_LINE = `# yaml-language-server: $schema=./${SCHEMA_FILE}`;

/** The loader's own schema, in the draft of JSON Schema that most editors know. */
export function worldJsonSchema(): string {
  const schema = z.toJSONSchema(worldSchema, {
    target: 'draft-7',
    io: 'input',
    reused: 'ref',
    override: ({ jsonSchema }) => {
      // A pattern here has no flags, and without one many editors misread the classes that stand for any alphabet.
      if (jsonSchema.pattern?.includes('\\p{')) jsonSchema.pattern = '^[^\\s_-][^\\s,.:;]*$';
    },
  });
  return `${JSON.stringify({ title: 'A CPeria world', ...schema }, undefined, 2)}\n`;
}
