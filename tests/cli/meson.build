foreach name : [
  'browser_table',
  'browser_authoring',
  'usage',
  'render',
  'server',
  'server_safety',
  'reading',
  'pipe',
  'lab',
  'saving',
  'levels',
  'terminal',
  'authoring',
  'whole_games',
  'conformance',
  'games',
  'docs',
]
  test(
    name,
    python,
    args: ['-B', files('test_' + name + '.py')],
    env: {'PARLOR': parlor.full_path()},
    depends: parlor,
    suite: 'cli',
    timeout: 600,
  )
endforeach
