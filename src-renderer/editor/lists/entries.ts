// What the list beside the form holds, on each tab that has one.

import type { DataPath } from '../../../src-main/engine/authoring/world/worldEdit';
import type { EditorState } from '../editorState.svelte';
import { spaced } from '../options';
import { describeTrigger, firstTrigger } from '../rules/triggers';

export interface ListEntry {
  readonly path: DataPath;
  readonly label: string;
  readonly note?: string;
}

export interface ListGroup {
  readonly title?: string;
  readonly entries: readonly ListEntry[];
  readonly add?: { readonly label: string; run(): unknown };
}

export function groupsOf(editor: EditorState, tab: 'things' | 'characters' | 'rules' | 'story'): ListGroup[] {
  const { data, options } = editor;
  if (tab === 'story') return storyGroups(editor);
  if (tab === 'rules') {
    const entries = (data.rules ?? []).map(({ on, say, beats }, index) => ({
      path: [tab, index],
      label: describeTrigger([on].flat()[0] ?? '', options),
      note: typeof say === 'string' ? say : (beats ?? say)?.[0]?.say,
    }));
    return [{ entries, add: { label: 'New rule', run: () => editor.addRule(firstTrigger(data)) } }];
  }
  const places = new Map(options.places(undefined, false).map(({ value, label }) => [value, label]));
  const entries = (data[tab] ?? []).map((entity, index) => ({
    path: [tab, index],
    label: entity.name,
    note: entity.in === undefined ? 'a door' : places.get(String(entity.in)),
  }));
  return [
    { entries, add: { label: tab === 'things' ? 'New thing' : 'New character', run: () => editor.addEntity(tab) } },
  ];
}

function storyGroups(editor: EditorState): ListGroup[] {
  const { endings = {}, variables = {}, hints = [], journal = [], title } = editor.data;
  const addNamed = (section: 'endings' | 'variables', name: string, keys: Record<string, unknown>): unknown =>
    editor.edit({ kind: 'add', section, name, keys });
  return [
    { entries: [{ path: [], label: 'Title, opening and endings', note: title }] },
    {
      title: 'Other endings',
      entries: Object.keys(endings).map((id) => ({ path: ['endings', id], label: spaced(id), note: endings[id].text })),
      add: { label: 'New ending', run: () => addNamed('endings', 'new ending', { result: 'won', text: 'The end.' }) },
    },
    {
      title: 'Variables',
      entries: Object.keys(variables).map((id) => ({ path: ['variables', id], label: spaced(id) })),
      add: { label: 'New variable', run: () => addNamed('variables', 'gold', { to: 100 }) },
    },
    {
      title: 'Hints',
      entries: hints.map((hint, index) => ({
        path: ['hints', index],
        label: hint.goal,
        note: hint.nudge,
      })),
      add: {
        label: 'New hint',
        run: () =>
          editor.append(
            'hints',
            { for: 'won', nudge: 'Have a good look round.', goal: 'Try everything.' },
            'adding a hint',
          ),
      },
    },
    {
      title: 'Goals in the journal',
      entries: journal.map(({ goal }, index) => ({
        path: ['journal', index],
        label: typeof goal === 'string' ? goal : (goal[0]?.say ?? ''),
      })),
      add: { label: 'New goal', run: () => editor.append('journal', { goal: 'Find a way on.' }, 'adding a goal') },
    },
  ];
}
