import { type Range, StateEffect, StateField, type Text } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, WidgetType } from '@codemirror/view';
import type { Finding } from '../../../src-main/engine/core/errors';

export const showFindings = StateEffect.define<readonly Finding[]>();

/** A finding's message, under its line, where a beginner sees it with no need to hover. */
class MessageWidget extends WidgetType {
  constructor(private readonly finding: Finding) {
    super();
  }

  override eq(other: MessageWidget): boolean {
    return other.finding.message === this.finding.message;
  }

  toDOM(): HTMLElement {
    const { severity, message } = this.finding;
    const textContent = `${severity === 'error' ? 'Error' : 'Warning'}: ${message}`;
    return Object.assign(document.createElement('div'), { className: `finding ${severity}`, textContent });
  }
}

function marksOf(finding: Finding, text: Text): Range<Decoration>[] {
  const { from, to } = text.line(Math.min(finding.line, text.lines));
  return [
    Decoration.line({ class: finding.severity }).range(from),
    Decoration.widget({ widget: new MessageWidget(finding), block: true, side: 1 }).range(to),
  ];
}

/** The marks move with their lines as the author types, until the next findings replace them. */
export const findingMarks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }) {
    const findings = effects.findLast((effect) => effect.is(showFindings))?.value as readonly Finding[] | undefined;
    return findings
      ? Decoration.set(
          findings.flatMap((finding) => marksOf(finding, newDoc)),
          true,
        )
      : marks.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});
