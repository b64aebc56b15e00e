// Which part may import which. Imports of types count too.

const never = (name, from, to, more = {}) => ({
  name,
  severity: 'error',
  from: { path: from },
  to: { path: to, ...more },
});
const NODE = { dependencyTypes: ['core'] };

export default {
  forbidden: [
    never('core-knows-no-game', '^src-main/engine/core/', '^src-main/', { pathNot: '^src-main/engine/core/' }),
    never('session-and-games-stand-on-core-alone', '^src-main/engine/(session|adventure|maze)/', '^src-main/', {
      pathNot: '^src-main/engine/(core|$1)/',
    }),
    never('engine-imports-nothing-above-it', '^src-main/engine/', '^src-main/(app|files|desktop|terminal|web)/'),
    never('app-knows-no-platform', '^src-main/app/', '^src-main/(files|desktop|terminal|web)/'),
    never('files-knows-no-front-end', '^src-main/files/', '^src-main/(desktop|terminal|web)/'),
    never('front-ends-do-not-meet', '^src-main/(desktop|terminal|web)/', '^src-main/(desktop|terminal|web)/', {
      pathNot: '^src-main/$1/',
    }),
    never('web-has-no-disk', '^src-main/web/', '^src-main/files/'),
    never('main-does-not-import-the-page', '^src-main/', '^src-renderer/'),
    never('the-page-knows-no-platform', '^src-renderer/', '^src-main/(files|desktop|terminal|web)/'),
    never('no-node', '^(src-main/(engine|app|web)|src-renderer)/', '.', NODE),
    never('only-files-touches-the-disk', '^src-main/(desktop|terminal|web)/', '^fs(/promises)?$', NODE),
    never('only-desktop-uses-electron', '^src-(?!main/desktop/)', '^(node_modules/)?electron(/|$)'),
    {
      name: 'no-cycle-between-folders',
      severity: 'error',
      scope: 'folder',
      from: { path: '^src-' },
      to: { circular: true },
    },
  ],
  options: { tsPreCompilationDeps: true, doNotFollow: { path: 'node_modules' } },
};
