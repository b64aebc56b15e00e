// A finding is worded for someone with the files open. These give it in the words of the forms.

import type { LocatedFinding } from '../../../src-main/app/protocol/editor';
import type { EditorState } from '../editorState.svelte';
import { capitalised, spaced } from '../options';
import { describeTrigger } from '../rules/triggers';

/** Its message, less what the editor has a button for. */
export function headlineOf({ message, commands, code }: LocatedFinding): string {
  if (code === 'no-win') return 'Nothing wins the game yet.';
  return commands ? message.slice(0, message.lastIndexOf(' To see it, type: ')) : message;
}

/** With names in place of ids, and no line numbers. */
export function plainHeadlineOf(finding: LocatedFinding, { snapshot, options }: EditorState): string {
  if (!snapshot.world || finding.file !== 'World.yaml') return headlineOf(finding);
  const names = new Map([...options.entities, ...options.rooms].map(({ value, label }) => [value, label]));
  const plain = headlineOf(finding)
    .replace(/^Room (?=")| \(line \d+\)/g, '')
    .replace(/the rule on line \d+/g, 'another rule')
    .replace(/"([^\s"]+)"/g, (_, id: string) => names.get(id) ?? `“${spaced(id)}”`);
  return capitalised(plain);
}

/** The name of what it is about, or else its place in the files. */
export function subjectOf({ path = [], file, line, code }: LocatedFinding, editor: EditorState): string {
  if (code === 'no-win') return '';
  const entry =
    path.length < 2 ? undefined : editor.valueAt<{ name?: string; on?: string | string[] }>(path.slice(0, 2));
  if (entry?.on) return describeTrigger([entry.on].flat()[0], editor.options);
  return entry?.name ? capitalised(entry.name) : `${file}, line ${line}`;
}
