import { hasDisplay } from '../src-main/files/electronRuntime';
import { provideElectron } from './electron';
import { build, run } from './tools';

build();
if (hasDisplay()) provideElectron();
run([process.execPath, 'out/main/cli.js', ...process.argv.slice(2)]);
