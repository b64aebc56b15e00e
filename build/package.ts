import { build as pack } from 'electron-builder';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { provideElectron } from './electron';
import { BUILDER_CONFIG } from './packaging/config';
import { makeDeb, makeTarball } from './packaging/linux';
import { build, onPath } from './tools';

build();
rmSync('dist', { recursive: true, force: true });

if (process.platform === 'linux') {
  const electron = provideElectron();
  if (!electron) process.exit(1);
  const electronVersion = readFileSync(join(electron.folder, 'version'), 'utf8').trim().replace(/^v/, '');
  await pack({ config: { ...BUILDER_CONFIG, electronDist: electron.folder, electronVersion }, publish: 'never' });
  const app = join('dist', process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`);
  rmSync(join(app, 'resources', 'default_app.asar'), { force: true });
  console.log(`Made ${join(app, 'cperia')}\nMade ${makeTarball(app)}`);
  console.log(onPath('dpkg-deb') ? `Made ${makeDeb(app)}` : 'No .deb was made, because dpkg-deb is not installed.');
} else {
  // electron-builder fetches its own runtimes here, since a Mac needs one for each processor.
  for (const path of await pack({ config: BUILDER_CONFIG, publish: 'never' })) console.log(`Made ${path}`);
}
