import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import { builtinModules } from 'node:module';
import ts from 'typescript-eslint';

const NODE = { regex: `^(node:.*|${builtinModules.join('|')})$`, message: 'This part must not use Node.' };
const ELECTRON = { regex: '^electron$', message: 'Only src-main/desktop may use Electron.' };
const DISK = { regex: '^(node:)?fs(/promises)?$', message: 'Only src-main/files may touch the disk.' };
const folders = (...names) => ({
  regex: `(^|/)(${names.join('|')})/`,
  message: 'Imports point one way: desktop and terminal, then files, then engine.',
});
const forbid = (...patterns) => ({ '@typescript-eslint/no-restricted-imports': ['error', { patterns }] });

export default defineConfig(
  { ignores: ['out', 'dist'] },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  { rules: { eqeqeq: 'error' } },
  { files: ['build/**', 'test/**', '*.config.*'], languageOptions: { globals: globals.node } },
  {
    files: ['src-main/**', 'src-renderer/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['src-main/engine/**'],
    rules: {
      ...forbid(NODE, ELECTRON, folders('files', 'desktop', 'terminal', 'src-renderer')),
      'no-restricted-globals': ['error', 'Date', 'performance', 'process', 'Buffer', 'setTimeout', 'console'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  { files: ['src-main/files/**'], rules: forbid(ELECTRON, folders('desktop', 'terminal', 'src-renderer')) },
  { files: ['src-main/terminal/**'], rules: forbid(ELECTRON, DISK, folders('desktop', 'src-renderer')) },
  { files: ['src-main/desktop/**'], rules: forbid(DISK, folders('terminal', 'src-renderer')) },
  {
    files: ['src-renderer/**'],
    languageOptions: { globals: globals.browser },
    rules: forbid(NODE, ELECTRON, {
      regex: 'src-main/',
      allowTypeImports: true,
      message: 'Import only types from src-main.',
    }),
  },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
);
