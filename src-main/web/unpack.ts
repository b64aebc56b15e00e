// The only script that an exported page runs as it stands. The others and the styles are gzipped, to halve its size.
// The page's security policy names each by its hash, so it runs nothing else.

async function unpack(packed: HTMLElement): Promise<HTMLElement> {
  const bytes = Uint8Array.from(atob(packed.textContent ?? ''), (character) => character.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
  const { tag = 'script', id = '', type = '' } = packed.dataset;
  return Object.assign(document.createElement(tag), { id, type, textContent: await new Response(stream).text() });
}

const status = document.querySelector('[role=status]');
Promise.all([...document.querySelectorAll<HTMLElement>('script[type="application/gzip"]')].map(unpack)).then(
  (elements) => {
    status?.remove();
    document.head.append(...elements);
  },
  () =>
    status?.replaceChildren('This game cannot start. Either the file is damaged, or this browser is from before 2024.'),
);

export {};
