import { Menu, type MenuItemConstructorOptions as Entry } from 'electron';
import { type Preferences, TEXT_SIZE } from '../app/userData/preferences';
import type { MenuItem, Notice } from '../app/protocol/play';

/** The native menu. An entry that plays stands for a typed command, and reaches the game the same way. */
export function installMenu(tell: (notice: Notice) => void, preferences: Preferences): void {
  const mac = process.platform === 'darwin';
  const command = (label: string, line: string, accelerator?: string): Entry => ({
    label,
    accelerator,
    click: () => tell({ kind: 'command', line }),
  });
  const screen = (label: string, item: MenuItem, accelerator?: string): Entry => ({
    label,
    accelerator,
    click: () => tell({ kind: 'menu', item }),
  });
  const resize = (label: string, accelerator: string, size: (now: number) => number): Entry => ({
    label,
    accelerator,
    click: () =>
      preferences.change({
        textSize: Math.max(TEXT_SIZE.least, Math.min(TEXT_SIZE.most, size(preferences.settings.textSize))),
      }),
  });
  const separator: Entry = { type: 'separator' };

  const template: Entry[] = [
    ...(mac ? [{ role: 'appMenu' } as const] : []),
    {
      label: '&Game',
      submenu: [
        command('Main Menu', 'menu', 'CmdOrCtrl+Shift+M'),
        command('Restart', 'restart', 'CmdOrCtrl+N'),
        separator,
        command('Save', 'save', 'CmdOrCtrl+S'),
        screen('Saved Games…', 'saves', 'CmdOrCtrl+O'),
        screen('Export Transcript…', 'export-transcript'),
        separator,
        screen('Settings…', 'settings', 'CmdOrCtrl+,'),
        mac ? { role: 'close' } : { role: 'quit', label: 'Exit', accelerator: 'Ctrl+Q' },
      ],
    },
    {
      label: '&Edit',
      submenu: [
        command('Undo Turn', 'undo', 'CmdOrCtrl+Z'),
        command('Redo Turn', 'redo', mac ? 'Cmd+Shift+Z' : 'Ctrl+Y'),
        separator,
        ...(['cut', 'copy', 'paste', 'selectAll'] as const).map((role) => ({ role })),
      ],
    },
    {
      label: '&View',
      submenu: [
        resize('Larger Text', 'CmdOrCtrl+=', (now) => now + 10),
        resize('Smaller Text', 'CmdOrCtrl+-', (now) => now - 10),
        resize('Usual Text Size', 'CmdOrCtrl+0', () => TEXT_SIZE.usual),
        separator,
        { role: 'togglefullscreen' },
      ],
    },
    ...(mac ? [{ role: 'windowMenu' } as const] : []),
    {
      label: '&Help',
      submenu: [
        screen('Instructions', 'instructions', 'F1'),
        command('Hint', 'hint', 'F2'),
        command('Can I Still Win?', 'winnable', 'F3'),
        separator,
        screen('Credits', 'credits'),
      ],
    },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
