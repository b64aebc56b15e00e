import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import { lazyLists } from './build/lazyLists';
import { notices } from './build/notices';
import { singlePage } from './build/singlePage';

const FONTS = ['@fontsource-variable/literata', '@fontsource-variable/jetbrains-mono'];

// Every library is bundled, so neither the app nor the `cperia` command needs node_modules to run.
export default defineConfig({
  main: {
    plugins: [notices(), lazyLists()],
    build: {
      target: 'node20',
      minify: true,
      rollupOptions: {
        input: {
          index: 'src-main/desktop/main.ts',
          cli: 'src-main/terminal/cli.ts',
          searchThread: 'src-main/files/searchThread.ts',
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
    plugins: [svelte({ configFile: false }), notices(FONTS), singlePage()],
    build: { minify: true, rollupOptions: { input: 'src-renderer/index.html' } },
  },
});
