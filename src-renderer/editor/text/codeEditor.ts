import { defaultKeymap, indentLess, indentMore } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { search, searchKeymap } from '@codemirror/search';
import type { Extension } from '@codemirror/state';
import { EditorView, highlightActiveLineGutter, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { findingMarks } from './findingMarks';

const highlighting = HighlightStyle.define([
  { tag: tags.propertyName, color: 'var(--accent)' },
  { tag: [tags.string, tags.labelName], color: 'var(--good)' },
  { tag: tags.comment, color: 'var(--text-soft)', fontStyle: 'italic' },
  { tag: [tags.punctuation, tags.separator, tags.bracket], color: 'var(--text-soft)' },
]);

const control = {
  border: '1px solid var(--edge-strong)',
  borderRadius: 'var(--radius)',
  background: 'var(--raised)',
  color: 'var(--text)',
  font: 'inherit',
};

const theme = EditorView.theme({
  '&': { height: '100%', background: 'var(--page-shade)', fontSize: '0.85rem', userSelect: 'text' },
  '&.cm-focused': { outline: '2px solid var(--focus)', outlineOffset: '-1px' },
  '.cm-scroller': { fontFamily: 'var(--mono)', fontVariantLigatures: 'none', lineHeight: '1.55' },
  '.cm-content': { caretColor: 'var(--text)', padding: '0.5em 0' },
  '.cm-gutters': { border: 'none', background: 'var(--surface)', color: 'var(--text-soft)' },
  '.cm-lineNumbers .cm-gutterElement': { padding: '0 0.7em' },
  '.cm-activeLineGutter': { background: 'var(--raised)', color: 'var(--text)' },
  '.cm-panels': { borderColor: 'var(--edge)', background: 'var(--surface)', color: 'var(--text)' },
  '.cm-textfield': control,
  '.cm-button, .cm-button:active': control,
  '.cm-panel.cm-search [name=close]': { color: 'var(--text)', padding: '0 0.4em' },
  '.cm-searchMatch': { background: 'none', outline: '1px solid var(--accent)' },
  '.cm-searchMatch-selected': { background: 'var(--raised)', outlineWidth: '2px' },
  '.error': { '--mark': 'var(--danger)' },
  '.warning': { '--mark': 'var(--accent)' },
  '.cm-line.error, .cm-line.warning': { background: 'var(--raised)', boxShadow: 'inset 3px 0 var(--mark)' },
  '.finding': {
    padding: '0.2em 0.9em 0.4em',
    background: 'var(--raised)',
    boxShadow: 'inset 3px 0 var(--mark)',
    color: 'var(--mark)',
    font: '0.88rem / 1.35 var(--serif)',
  },
});

/** CodeMirror as it is set up for one of a world's files. It has no history, because undo is the editor's. */
export function extensionsFor(file: string): Extension {
  const isYaml = file.endsWith('.yaml');
  return [
    lineNumbers(),
    highlightActiveLineGutter(),
    highlightSpecialChars(),
    search({ top: true }),
    // Ctrl+Enter is the editor's, and plays the world.
    keymap.of([...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'), ...searchKeymap]),
    isYaml
      ? [yaml(), syntaxHighlighting(highlighting), keymap.of([{ key: 'Tab', run: indentMore, shift: indentLess }])]
      : [],
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ 'aria-label': file, tabindex: '0' }),
    findingMarks,
    theme,
  ];
}
