const PURE_GAME_FOLDERS = 'rules|levels';

/** Source under `from` may import, of our own code, only the messages and what is under `allowed`. */
const layer = (name, from, allowed) => ({
  name,
  severity: 'error',
  from: { path: `^src/${from}` },
  to: { path: '^src/', pathNot: `^src/(messages|${allowed})/` },
});

export default {
  forbidden: [
    layer('messages-stand-alone', 'messages/', 'messages'),
    layer('core-stands-alone', 'core/', 'core'),
    layer('progress-uses-core', 'progress/', 'core|progress'),
    layer('platform-uses-core', 'platform/', 'core|platform'),
    layer('questions-use-core', 'questions/', 'core|questions'),
    layer(
      'rules-use-core',
      `games/(?!summit/)([^/]+)/(?:${PURE_GAME_FOLDERS})/`,
      `core|games/$1/(${PURE_GAME_FOLDERS})`,
    ),
    layer('classroom-rules-use-questions', 'classroom/rules/', 'core|questions|classroom/rules'),
    layer(
      'summit-rules-use-the-classroom',
      'games/summit/rules/',
      'core|questions|classroom/rules|games/summit/rules',
    ),
    layer(
      'shell-and-classroom-know-no-game',
      '(shell|classroom)/',
      'core|progress|platform|questions|classroom|shell',
    ),
    layer('games-stay-apart', 'games/([^/]+)/', 'core|progress|platform|questions|classroom|shell|games/$1'),
    {
      name: 'other-processes-only-through-peers',
      severity: 'error',
      from: { pathNot: '^src/(apps|platform/cluster)/' },
      to: { path: '^src/platform/cluster/(?!peers)' },
    },
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    { name: 'no-unresolved', severity: 'error', from: {}, to: { couldNotResolve: true } },
  ],
  options: {
    exclude: '\\.test\\.ts$',
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
