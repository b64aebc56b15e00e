// The .deb and the tar.gz, made with the system's own dpkg-deb and tar. electron-builder would download programs
// for both, and electron-installer-debian refuses to install on Windows, where it would break `npm ci`.

import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };

const HOME = '/opt/CPeria';

const DEPENDS = 'libgtk-3-0 | libgtk-3-0t64, libnss3, libasound2 | libasound2t64, libgbm1, xdg-utils';

// Electron takes the window's class from `desktopName` in package.json, and a desktop finds the icon by that.
const DESKTOP_ENTRY = `[Desktop Entry]
Type=Application
Name=CPeria
Comment=${manifest.description}
Exec=${HOME}/cperia
Icon=cperia
Terminal=false
StartupWMClass=cperia
Categories=Game;AdventureGame;LogicGame;
`;

export function makeTarball(app: string): string {
  const name = `CPeria-${manifest.version}-linux-${process.arch}`;
  const path = join(dirname(app), `${name}.tar.gz`);
  const rename = `--transform=s,^${basename(app)},${name},`;
  execFileSync('tar', ['-czf', path, '--owner=0', '--group=0', rename, '-C', dirname(app), basename(app)]);
  return path;
}

export function makeDeb(app: string): string {
  const architecture = process.arch === 'x64' ? 'amd64' : process.arch;
  const path = join(dirname(app), `cperia_${manifest.version}_${architecture}.deb`);
  const root = mkdtempSync(join(tmpdir(), 'cperia-deb-'));
  const at = (inside: string): string => {
    mkdirSync(dirname(join(root, inside)), { recursive: true });
    return join(root, inside);
  };
  try {
    cpSync(app, at(HOME), { recursive: true });
    cpSync('build/icon.svg', at('usr/share/icons/hicolor/scalable/apps/cperia.svg'));
    cpSync('LICENSE', at('usr/share/doc/cperia/copyright'));
    symlinkSync(`${HOME}/cperia`, at('usr/games/cperia'));
    writeFileSync(at('usr/share/applications/cperia.desktop'), DESKTOP_ENTRY);
    const control = {
      Package: 'cperia',
      Version: manifest.version,
      Architecture: architecture,
      Maintainer: manifest.author,
      'Installed-Size': parseInt(execFileSync('du', ['-sk', root], { encoding: 'utf8' })),
      Depends: DEPENDS,
      Section: 'games',
      Priority: 'optional',
      Description: manifest.description,
    };
    writeFileSync(
      at('DEBIAN/control'),
      Object.entries(control)
        .map(([field, value]) => `${field}: ${value}\n`)
        .join(''),
    );
    execFileSync('chmod', ['-R', 'u=rwX,go=rX', root]);
    // Chromium's sandbox needs this where users may not make namespaces of their own.
    chmodSync(at(`${HOME}/chrome-sandbox`), 0o4755);
    execFileSync('dpkg-deb', ['--root-owner-group', '-Zgzip', '--build', root, path]);
    return path;
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}
