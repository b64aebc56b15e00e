import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import { randomUUID } from 'node:crypto';
import { resolve } from 'node:path';
import type { Plugin, PluginOption } from 'vite';
import { ICON_PACKAGES, icons } from './build/plugins/icons';
import { notices } from './build/plugins/notices';
import { separateFile } from './build/plugins/separateFile';
import { singlePage } from './build/plugins/singlePage';
import { webPage } from './build/plugins/webPage';

const FONTS = ['@fontsource-variable/literata', '@fontsource-variable/jetbrains-mono'];

const pagePlugins = (): PluginOption[] => [svelte({ configFile: false }), notices(FONTS), singlePage()];

/** The development server sends styles as inline elements, and its updates over a socket. A build allows neither. */
const developmentPolicy: Plugin = {
  name: 'development-policy',
  apply: 'serve',
  transformIndexHtml: (html) =>
    html.replace("style-src 'self'", "style-src 'self' 'unsafe-inline'; connect-src 'self'"),
};

// Every library is bundled, so neither the app nor the `cperia` command needs node_modules to run.
export default defineConfig({
  main: {
    plugins: [icons(), notices(ICON_PACKAGES)],
    define: { 'process.env.CPERIA_BUILD_ID': JSON.stringify(randomUUID()) },
    // The same code as its build for Node, but as modules, of which only the used parts are bundled.
    resolve: { alias: { yaml: resolve('node_modules/yaml/browser/index.js') } },
    build: {
      target: 'node20',
      minify: true,
      rollupOptions: {
        input: {
          index: 'src-main/desktop/main.ts',
          cli: 'src-main/terminal/cli.ts',
          worker: 'src-main/files/worker.ts',
        },
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  preload: {
    build: {
      rollupOptions: {
        input: { index: 'src-main/desktop/preload.ts' },
        // A sandboxed preload cannot be an ES module.
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    root: 'src-renderer',
    plugins: [pagePlugins(), separateFile('src-renderer/editor/libraries.ts'), webPage(pagePlugins), developmentPolicy],
    build: {
      minify: true,
      rollupOptions: { input: resolve('src-renderer/index.html'), checks: { pluginTimings: false } },
    },
  },
});
