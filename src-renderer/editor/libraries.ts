// The parts of the editor that stand on large libraries. The build keeps this module in a file of its own, because a
// launch would take a tenth of a second to read it. Reach it only through `EditorState.libraries`.

export { Annotation, ChangeSet } from '@codemirror/state';
export { EditorView } from '@codemirror/view';
export * as manual from './help/manual';
export * as chartLayout from './proof/chartLayout';
export { extensionsFor } from './text/codeEditor';
export { showFindings } from './text/findingMarks';
