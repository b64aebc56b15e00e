import { rootFlags } from '../src-main/files/electronRuntime';
import { provideElectron } from './electron';
import { run, tool } from './tools';

const electron = provideElectron();
if (!electron) process.exit(1);
run(tool('electron-vite', 'dev', '--watch', '--', ...rootFlags(), ...process.argv.slice(2)), {
  env: { ...process.env, ELECTRON_EXEC_PATH: electron.program },
});
