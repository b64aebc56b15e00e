import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

// Which part may import which is for .dependency-cruiser.js to say.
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
      'no-restricted-globals': ['error', 'Date', 'performance', 'process', 'Buffer', 'setTimeout', 'console'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  { files: ['src-main/app/**'], rules: { 'no-restricted-globals': ['error', 'process', 'Buffer', 'setImmediate'] } },
  {
    files: ['src-renderer/**'],
    languageOptions: { globals: globals.browser },
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            { regex: 'src-main/', allowTypeImports: true, message: 'Import only types from src-main.' },
            // dependency-cruiser sees a component only once it is compiled, and its imports of types are gone.
            { regex: 'src-main/(files|desktop|terminal|web)/', message: 'The page knows no platform.' },
          ],
        },
      ],
    },
  },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
);
