import { defineConfig } from 'vitest/config';

// The time limits are generous: they catch a hang, and speed is the benchmark's job.
export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'core',
          include: ['test/**/*.test.ts'],
          exclude: ['test/window/**', 'test/shipping/**', 'test/windows/**', 'test/web/**'],
          testTimeout: 120_000,
          maxWorkers: '100%',
          sequence: { groupOrder: 0 },
        },
      },
      {
        test: {
          name: 'window',
          include: ['test/window/**/*.test.ts'],
          fileParallelism: false,
          sequence: { groupOrder: 1 },
          // Playwright can lose an answer from a main process that is collecting garbage. No other failure is retried.
          retry: { count: 2, condition: /promise was garbage collected/ },
          testTimeout: 240_000,
          hookTimeout: 120_000,
        },
      },
      { test: { name: 'web', include: ['test/web/**/*.test.ts'], testTimeout: 240_000 } },
      { test: { name: 'windows', include: ['test/windows/**/*.test.ts'], testTimeout: 240_000 } },
      {
        test: {
          name: 'shipping',
          include: ['test/shipping/**/*.test.ts'],
          fileParallelism: false,
          testTimeout: 900_000,
        },
      },
    ],
  },
});
