import { gzipAsync } from '@gfx/zopfli';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { build, type Plugin, type PluginOption, type Rolldown } from 'vite';
import { PAGE_BLANKS, PAGE_PARTS, PAGE_SIGNATURE } from '../../src-main/app/export/pageContents';
import { frontCodedWordLists, WORD_LIST_PACKAGE } from './frontCoding';
import { notices } from './notices';
import { allowed } from './singlePage';

/** Only `cperia check` and the editor audit a world, and an exported page has neither. */
const withoutAudit: Plugin = {
  name: 'without-audit',
  enforce: 'pre',
  load: (id) => (id.endsWith('/planner/audit/audit.ts') ? 'export class Audit {}' : null),
};

async function bundle(entry: string): Promise<{ code: string; notices: string }> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [withoutAudit, frontCodedWordLists, notices([WORD_LIST_PACKAGE])],
    build: { write: false, minify: true, lib: { entry, formats: ['iife'], name: 'bundle' } },
  })) as Rolldown.RolldownOutput[];
  return { code: output[0].code, notices: String(output.find((file) => file.type === 'asset')?.source) };
}

const EMPTY_MODULE = '\0empty';

/** An exported page is only played, so it never asks for the workshop or the editor. */
const withoutAuthoring: Plugin = {
  name: 'without-authoring',
  enforce: 'pre',
  resolveDynamicImport: (source) => (/\/(workshop|editor)\b/.test(source) ? EMPTY_MODULE : null),
  load: (id) => (id === EMPTY_MODULE ? 'export {};' : null),
};

async function playerPage(plugins: PluginOption[]): Promise<{ html: string; notices: string }> {
  const { output } = (await build({
    configFile: false,
    root: 'src-renderer',
    logLevel: 'warn',
    plugins: [withoutAuthoring, plugins],
    build: { write: false, chunkSizeWarningLimit: Infinity, rollupOptions: { checks: { pluginTimings: false } } },
  })) as Rolldown.RolldownOutput;
  const read = (name: string): string =>
    String((output.find((file) => file.fileName === name) as Rolldown.OutputAsset).source);
  return { html: read('index.html'), notices: read('NOTICES.txt') };
}

/** Zopfli writes ordinary gzip, 3% smaller than zlib's best. More than one iteration gains almost nothing. */
async function packed(text: string, attribute: string): Promise<string> {
  const bytes = Buffer.from(await gzipAsync(text, { numiterations: 1 }));
  return `<script type="application/gzip" ${attribute}>${bytes.toString('base64')}</script>`;
}

/**
 * Writes out/web/page.html, which an export fills in: the window's own script and styles, with src-main/web behind them.
 * @param pagePlugins those that build the window's page
 */
export function webPage(pagePlugins: () => PluginOption[]): Plugin {
  return {
    name: 'web-page',
    apply: 'build',
    async writeBundle() {
      const window = await playerPage(pagePlugins());
      const inside = (tag: RegExp): string =>
        tag.exec(window.html)?.[1] ?? this.error(`The window's page has no ${tag}.`);
      const [renderer, style] = [
        inside(/<script type="module">([^]*?)<\/script>/),
        inside(/<style>((?:(?!<style>)[^])*)<\/style>\s*<\/head>/),
      ];
      const [host, { code: unpack }] = [await bundle('src-main/web/main.ts'), await bundle('src-main/web/unpack.ts')];
      const licences = [readFileSync('LICENSE', 'utf8'), host.notices, window.notices];
      const policy = [
        "default-src 'none'",
        `script-src ${[unpack, host.code, renderer].map(allowed).join(' ')}`,
        `style-src ${allowed(style)}`,
        'worker-src blob:; font-src data:; img-src data:',
        "base-uri 'none'; form-action 'none'",
      ];
      mkdirSync('out/web', { recursive: true });
      writeFileSync(
        'out/web/page.html',
        `${PAGE_SIGNATURE}<html lang="en-GB" data-theme="dark">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover, interactive-widget=resizes-content">
<title>${PAGE_BLANKS.title}</title>
<link rel="icon" href="data:image/svg+xml;base64,${readFileSync('build/icon.svg', 'base64')}">
<meta name="color-scheme" content="dark">
</head>
<body>
<p role="status">Opening the game… <noscript>It needs JavaScript, which is turned off here.</noscript></p>
<script type="application/json" id="${PAGE_PARTS.contents}">${PAGE_BLANKS.contents}</script>
${await packed(JSON.stringify(licences.join('\n')), `data-id="${PAGE_PARTS.notices}" data-type="application/json"`)}
${await packed(style, 'data-tag="style"')}
${await packed(host.code, `data-id="${PAGE_PARTS.host}"`)}
${await packed(renderer, 'data-type="module"')}
<script>${unpack}</script>
</body>
</html>
`,
      );
    },
  };
}
