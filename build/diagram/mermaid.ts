import type { ClassInfo, Member, Relation } from './classes';

const ARROWS: Readonly<Record<Relation['kind'], (from: string, to: string) => string>> = {
  extends: (from, to) => `${to} <|-- ${from}`,
  implements: (from, to) => `${to} <|.. ${from}`,
  holds: (from, to) => `${from} --> ${to}`,
  uses: (from, to) => `${from} ..> ${to}`,
  'holds many': (from, to) => `${from} --> "*" ${to}`,
};

/** A type cut down to what Mermaid can print and a reader can take in. */
function shortType(type: string): string {
  const plain = type
    .replace(/\breadonly\b|Readonly(?=Map|Set)/g, '')
    .replace(/\s+/g, ' ')
    .trim();
  const optional = / \| undefined$/.test(plain) ? '?' : '';
  const bare = plain.replace(/ \| undefined$/, '');
  if (/^\w+(<\w+(\[\])?>)?(\[\])*$/.test(bare)) return bare.replace(/[<>]/g, '~') + optional;
  return (/^(\w+)</.exec(bare)?.[1] ?? '') + (/^\w+</.test(bare) ? optional : '');
}

function memberLine({ name, visibility, parameters, type, modifier }: Member): string {
  const mark = modifier === 'static' ? '$' : modifier === 'abstract' ? '*' : '';
  const shown = shortType(type);
  if (!parameters) return `${visibility}${name}${shown && `: ${shown}`}${mark}`;
  const names = parameters.map((parameter) => (/^[\w$]+$/.test(parameter) ? parameter.replace(/^_/, '') : '…'));
  return `${visibility}${name}(${names.join(', ')})${shown && shown !== 'void' ? ` ${shown}` : ''}${mark}`;
}

/** Draws these classes, and the relations among them. */
export function classDiagram(drawn: readonly ClassInfo[]): string {
  const boxes = drawn.flatMap(({ name, stereotype, members }) => {
    const body = [...(stereotype ? [`<<${stereotype}>>`] : []), ...members.map(memberLine)];
    return body.length === 0 ? [`class ${name}`] : [`class ${name} {`, ...body.map((line) => `  ${line}`), '}'];
  });
  const arrows = drawn.flatMap(({ name, relations }) =>
    relations
      .filter(({ target }) => target !== name && drawn.some((other) => other.name === target))
      .map(({ kind, target }) => ARROWS[kind](name, target)),
  );
  return ['```mermaid', 'classDiagram', ...[...boxes, ...new Set(arrows)].map((line) => `  ${line}`), '```'].join('\n');
}
