import { GameMenus } from '../../src-main/app/catalog/gameMenus';
import { PersistentSession } from '../../src-main/app/play/persistentSession';
import { InlineSolver } from '../../src-main/app/search/inlineSolver';
import { plainText } from '../../src-main/engine/core/text/passage';

/** What tests do with the application, whichever adapters it stands on. */
export function programOn(catalog) {
  return {
    catalog,
    data: catalog.data,
    open: (name, how = 'continue') =>
      PersistentSession.open(catalog, catalog.find(name), { how, solver: new InlineSolver() }),
    mazes: () => new GameMenus(catalog).mazes(),
    async mainMenu() {
      const menus = new GameMenus(catalog);
      await menus.readPending();
      return menus.main();
    },
  };
}

export const lastWords = ({ session }) => plainText(session.transcript.at(-1).passages);
