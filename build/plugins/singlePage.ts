import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';

const PAGE_FILE = /^(assets\/|index\.html)/;

/** How a security policy names one inline script or style. */
export const allowed = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/**
 * Puts the page's script, styles and fonts inside index.html, and has its security policy allow no others inline.
 * Each file that a page fetches waits on the main process, which at launch is busy loading the game.
 */
export function singlePage(): Plugin {
  return {
    name: 'single-page',
    apply: 'build',
    enforce: 'post',
    config: () => ({
      build: {
        assetsInlineLimit: () => true,
        cssCodeSplit: false,
        modulePreload: false,
        rollupOptions: { output: { codeSplitting: false } },
      },
    }),
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const take = (ending: string): string => {
          const [name, other] = Object.keys(bundle).filter((file) => file.endsWith(ending) && PAGE_FILE.test(file));
          if (!name || other) this.error(`The page must have exactly one ${ending} file.`);
          const file = bundle[name];
          delete bundle[name];
          return file.type === 'chunk' ? file.code : String(file.source);
        };
        // Either of these would end the script, or hide its end, if it stood in the page as it is.
        const script = take('.js')
          .replace(/<(?=\/script|!--)/gi, '\\x3C')
          // HTML would read it as another character, and the script would no longer match its hash.
          .replaceAll('\0', '\\x00');
        const style = take('.css');
        const source = take('.html')
          .replace("script-src 'self'", `script-src 'self' ${allowed(script)}`)
          .replace("font-src 'self'", 'font-src data:')
          .replace("style-src 'self'", `style-src ${allowed(style)}`)
          .replace(/<link rel="stylesheet".*?>/, () => `<style>${style}</style>`)
          .replace(/<script type="module".*?><\/script>/, () => `<script type="module">${script}</script>`);
        this.emitFile({ type: 'asset', fileName: 'index.html', source });
      },
    },
  };
}
