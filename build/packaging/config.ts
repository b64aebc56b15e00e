import type { Configuration } from 'electron-builder';
import { APP_ID } from '../../src-main/desktop/appId';

/** What electron-builder makes on each platform. On Linux it makes the app's folder, and linux.ts wraps that. */
export const BUILDER_CONFIG: Configuration = {
  appId: APP_ID,
  productName: 'CPeria',
  copyright: 'Copyright © 2026 The CPeria developers',
  artifactName: 'CPeria-${version}-${os}-${arch}.${ext}',
  directories: { output: 'dist', buildResources: 'build' },
  icon: 'build/icon.png',
  files: ['out/**', 'package.json'],
  // Worlds and mazes stay plain files beside the archive, so that they can be edited.
  extraResources: [
    { from: 'resources', to: '.' },
    { from: 'LICENSE', to: 'licences/CPeria.txt' },
    { from: 'node_modules/electron/LICENSE', to: 'licences/Electron.txt' },
    { from: 'out/main/NOTICES.txt', to: 'licences/engine.txt' },
    { from: 'out/renderer/NOTICES.txt', to: 'licences/window.txt' },
    { from: 'out/renderer/libraries-NOTICES.txt', to: 'licences/editor.txt' },
  ],
  npmRebuild: false,
  publish: null,
  electronLanguages: ['en', 'en-US', 'en-GB', 'en_GB'],
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    onlyLoadAppFromAsar: true,
    enableEmbeddedAsarIntegrityValidation: true,
    // Changing a fuse spoils the signature without which Apple's processors run nothing.
    resetAdHocDarwinSignature: true,
  },
  win: { target: [{ target: 'nsis', arch: ['x64'] }] },
  nsis: {
    oneClick: false,
    allowToChangeInstallationDirectory: true,
    license: 'LICENSE',
    deleteAppDataOnUninstall: false,
  },
  mac: {
    target: [{ target: 'dmg', arch: ['x64', 'arm64'] }],
    category: 'public.app-category.adventure-games',
    minimumSystemVersion: '13.0',
    identity: '-',
    // With an ad-hoc signature, the hardened runtime would refuse to load Electron's own framework.
    hardenedRuntime: false,
  },
  linux: { target: ['dir'], executableName: 'cperia', category: 'Game' },
};
