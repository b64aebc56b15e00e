// Installs the dependencies if they are missing or out of date. Plain JavaScript, because it runs before they exist.

import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

const [major, minor] = process.versions.node.split('.').map(Number);
if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
  console.error(`CPeria needs Node 20.19, or 22.12 or later, and this is ${process.version}.`);
  process.exit(1);
}

const { packages } = readJson('package-lock.json');
const installed = Object.keys(packages[''].devDependencies).every((name) => {
  const folder = `node_modules/${name}`;
  return (
    existsSync(`${folder}/package.json`) && readJson(`${folder}/package.json`).version === packages[folder].version
  );
});

if (!installed) {
  console.error('Installing dependencies (once)…');
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts --loglevel=error', {
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  process.exit(status ?? 1);
}
