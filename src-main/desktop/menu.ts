import { Menu, type MenuItemConstructorOptions as Entry } from 'electron';
import type { Status } from '../engine/core/game';
import { type Preferences, TEXT_SIZE } from '../app/userData/preferences';
import type { MenuItem, Notice } from '../app/protocol/play';

/** What the entries need to know of the open game. */
export interface MenuGame {
  readonly standing: { readonly status: Status };
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

type Condition = (game: MenuGame) => boolean;

/**
 * Installs the native menu. An entry that plays stands for a typed command, and reaches the game the same way.
 * @returns a function that enables only the entries that can work in the game given, or without one
 */
export function installMenu(tell: (notice: Notice) => void, preferences: Preferences): (game?: MenuGame) => void {
  const mac = process.platform === 'darwin';
  const conditions = new Map<string, Condition>();
  const inGame = (entry: Entry, condition: Condition = () => true): Entry => {
    conditions.set(entry.label!, condition);
    return { ...entry, id: entry.label, enabled: false };
  };
  const isPlaying: Condition = ({ standing }) => standing.status === 'playing';
  const canAskGuide: Condition = (game) => isPlaying(game) && preferences.settings.guide !== 'off';

  const command = (label: string, line: string, accelerator?: string, condition?: Condition): Entry =>
    inGame({ label, accelerator, click: () => tell({ kind: 'command', line }) }, condition);
  const screen = (label: string, item: MenuItem, accelerator?: string): Entry => ({
    label,
    accelerator,
    click: () => tell({ kind: 'menu', item }),
  });
  // The page takes these keys for a turn when no text is being edited, and otherwise leaves them to the roles.
  const turn = (label: string, line: string, keys: string, condition: Condition): Entry => ({
    ...command(label, line, mac ? undefined : keys, condition),
    registerAccelerator: false,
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
        command('Save', 'save', 'CmdOrCtrl+S', isPlaying),
        inGame(screen('Saved Games…', 'saves', 'CmdOrCtrl+O')),
        inGame(screen('Export Transcript…', 'export-transcript')),
        separator,
        screen('Settings…', 'settings', 'CmdOrCtrl+,'),
        mac ? { role: 'close' } : { role: 'quit', label: 'Exit', accelerator: 'Ctrl+Q' },
      ],
    },
    {
      label: '&Edit',
      submenu: [
        turn('Undo Turn', 'undo', 'Ctrl+Z', (game) => game.canUndo),
        turn('Redo Turn', 'redo', 'Ctrl+Y', (game) => game.canRedo),
        separator,
        { role: 'undo', label: 'Undo Typing' },
        { role: 'redo', label: 'Redo Typing' },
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
        command('Hint', 'hint', 'F2', canAskGuide),
        command('Can I Still Win?', 'winnable', 'F3', canAskGuide),
        separator,
        screen('Credits', 'credits'),
      ],
    },
  ];
  const menu = Menu.buildFromTemplate(template);
  Menu.setApplicationMenu(menu);
  return (game) => {
    for (const [id, condition] of conditions) menu.getMenuItemById(id)!.enabled = game !== undefined && condition(game);
  };
}
