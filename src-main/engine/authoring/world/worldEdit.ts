// All that an author can do to a world. Each edit is plain data, so that the window can ask for it.

import * as z from 'zod/mini';
import { DIRECTIONS } from '../../adventure/language/directions';
import { LIMITS } from '../../core/limits';
import { WORLD_FILES, type WorldFile } from '../../core/source';

const text = z.string().check(z.maxLength(LIMITS.contentBytes));
const index = z.int().check(z.gte(0));
const direction = z.enum(DIRECTIONS);
const cell = z.object({ floor: z.int(), x: z.int(), y: z.int() });
const exit = { room: index, direction };

export const dataPathSchema = z.readonly(z.array(z.union([text.check(z.refine((key) => key !== '__proto__')), index])));

export const worldEditSchema = z.discriminatedUnion('kind', [
  /** Gives each path its value, or with none removes it. `label` is what Undo calls it. */
  z.object({
    kind: z.literal('change'),
    label: text,
    changes: z.array(z.object({ path: dataPathSchema, value: z.optional(z.unknown()) })),
  }),
  z.object({ kind: z.literal('reorder'), path: dataPathSchema, to: index }),
  /** A new name, which an id that was made from the old one follows. */
  z.object({ kind: z.literal('rename'), path: dataPathSchema, name: text }),
  z.object({ kind: z.literal('change-id'), path: dataPathSchema, id: text }),
  z.object({ kind: z.literal('delete'), path: dataPathSchema }),
  z.object({ kind: z.literal('describe'), room: index, text }),
  /** The comment above an entry, or with the empty path at the top of the file. */
  z.object({ kind: z.literal('comment'), path: dataPathSchema, text }),
  /** The whole of a file. It is the one edit that may leave a world that does not load. */
  z.object({ kind: z.literal('write'), file: z.enum(WORLD_FILES), text }),

  z.object({ kind: z.literal('add-room'), ...exit }),
  z.object({ kind: z.literal('move-room'), room: index, cell }),
  /** With no `direction`, the one in which the other room lies. */
  z.object({ kind: z.literal('connect'), room: index, to: index, direction: z.optional(direction) }),
  z.object({ kind: z.literal('set-barrier'), ...exit, barrier: z.enum(['none', 'door', 'locked', 'secret']) }),
  z.object({ kind: z.literal('set-way-back'), ...exit, exists: z.boolean() }),
  z.object({ kind: z.literal('turn-passage'), ...exit, to: direction }),

  /** Locks a thing with a new key, or with `keepsKey` with any that it has. */
  z.object({ kind: z.literal('lock'), thing: index, keepsKey: z.optional(z.boolean()) }),
  /** `keys` are those that it starts with, such as its art. */
  z.object({
    kind: z.literal('add'),
    section: z.enum(['things', 'characters', 'variables', 'endings', 'verbs']),
    name: text,
    keys: z.record(z.string(), z.unknown()),
  }),
  z.object({ kind: z.literal('recipe'), recipe: text, answers: z.record(z.string(), text) }),
]);

export type WorldEdit = z.infer<typeof worldEditSchema>;
export type Barrier = Extract<WorldEdit, { kind: 'set-barrier' }>['barrier'];

/**
 * The keys that lead to a value in World.yaml, such as `['rooms', 2, 'exits', 'north']`. What is never declared has a
 * path all the same: `['flags', id]`, `['fuses', id]` and `['kinds', id]`.
 */
export type DataPath = readonly (string | number)[];

export type WorldTexts = Readonly<Record<WorldFile, string>>;
