// Each of test/samples is a data folder as a release wrote it. None is ever rewritten: every release must open them.

import { cpSync, readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { WorldEditor } from '../../src-main/app/editor/worldEditor';
import { placeWindow } from '../../src-main/desktop/placement';
import { Drafts } from '../../src-main/files/workshop/drafts';
import { startOn } from '../support/disk';
import { filesOf } from '../support/editor';
import { scratchFolder } from '../support/scratch';
import { followHints, type } from '../support/session';

function start(sample = 'format-1') {
  const path = scratchFolder();
  cpSync(`test/samples/${sample}`, path, { recursive: true });
  return startOn(path);
}

describe('format 1', () => {
  it.each([
    ['castle', 'load', 'back', { room: '1', bag: ['egg'] }],
    ['castle', 'load after medusa', 'south', { room: '8', bag: ['egg', 'shield'] }],
    ['tower', 'load', 'west', { room: 'boiler-room', bag: ['parcel'] }],
    ['old-house', 'load', 'back', { room: 'hall', bag: ['key'] }],
    ['rescue/cellar', 'load', 'w', { grid: ['..PX.H1', '.@.X...', '1.BX..E'], bombs: 0, hostages: 1 }],
  ])('a save of %s opens with "%s" and plays on', async (game, load, line, report) => {
    const opened = await start().open(game, 'scripted');
    expect((await type(opened, load)).outcome).toBe('done');
    await type(opened, line);
    expect(opened.session.report).toEqual(report);
  });

  it('an autosave continues, and undoes to the start', async () => {
    const { session } = await start().open('castle');
    expect(session.report).toEqual({ room: '8', bag: ['egg', 'shield'] });
    await type(session, ...Array(7).fill('undo'));
    expect([session.report, session.canUndo]).toEqual([{ room: '1', bag: [] }, false]);
  });

  it('a world that was made elsewhere is listed', async () => {
    const titles = (await start().mainMenu()).worlds.map(({ title }) => title);
    expect(titles.filter((title) => title === 'A World of Your Own')).toHaveLength(2);
  });

  it('a world can be won and a fuse still burns', async () => {
    const { open } = start();
    const [world, maze] = [(await open('old-house')).session, (await open('rescue/cellar')).session];
    await type(world, 'south', 'open chest');
    await type(maze, 'w w');
    expect([world.standing.status, world.standing.score, maze.standing.status]).toEqual(['won', 10, 'dead']);
  });

  it("settings, records, drafts, the last game and the window's place are whole", async () => {
    const { folder, data, problems, mainMenu, mazes: listMazes } = start();
    const [{ latest }, mazes] = [await mainMenu(), await listMazes()];
    expect(data.preferences.settings).toMatchObject({
      theme: 'light',
      textSize: 120,
      sound: false,
      musicVolume: 75,
      motion: 'reduced',
      guide: 'always',
    });
    expect(mazes.at(-1).record).toEqual({ steps: 6, guided: false });
    expect(new Drafts(folder).list()).toMatchObject([{ name: 'Half done', grid: ['P..1', '.XX.'] }]);
    expect(latest.key).toBe('castle');
    const screen = { x: 0, y: 0, width: 1920, height: 1080 };
    expect(placeWindow(data.jsonFile('window.json').read(), [screen])).toEqual({
      x: 40,
      y: 60,
      width: 1000,
      height: 700,
    });
    expect(problems).toEqual([]);
  });
});

describe('format 2', () => {
  it('a world continues with its lamp lit and its crate open, and can be won', async () => {
    const { session } = await start('format-2').open('marigold');
    expect((await type(session, 'take battery')).outcome).toBe('done');
    await followHints(session);
    expect(session.standing.status).toBe('won');
  });

  it('a save keeps a long way back', async () => {
    const opened = await start('format-2').open('tower', 'scripted');
    await type(opened, 'load long walk', ...Array(301).fill('back'));
    expect([opened.session.report.room, (await type(opened, 'back')).outcome]).toEqual(['gatehouse', 'refused']);
  });

  it("a maze's save and record, the volumes and the endings found are whole", async () => {
    const { data, problems, open, mazes, mainMenu } = start('format-2');
    expect((await open('rescue/corridor')).session.report.grid).toEqual(['..P.E', '.....']);
    expect((await mazes()).at(-1).record).toMatchObject({ steps: 4, guided: false });
    expect(data.preferences.settings).toMatchObject({ musicVolume: 20, ambienceVolume: 40, effectsVolume: 60 });
    expect(JSON.stringify(await mainMenu())).toContain('"endingsFound":["');
    expect(problems).toEqual([]);
  });

  it("the editor's last edit can be undone", async () => {
    const { path, catalog, data } = start('format-2');
    const world = catalog.find('marigold');
    const editor = new WorldEditor(world, filesOf(world.path), data.store, () => undefined);
    editor.travel('undo');
    expect(editor.snapshot.world.data.title).toBe('Lights Out on the Marigold');
    await vi.waitFor(
      () => expect(readFileSync(`${path}/edits/world-marigold.json`, 'utf8')).toContain('"done":[]'),
      30_000,
    );
  });
});
