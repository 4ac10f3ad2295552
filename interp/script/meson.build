prelude = []
foreach module : [
  'check',
  'names',
  'tracks',
  'movement',
  'sets',
  'effects',
  'secrets',
  'conditions',
  'rulebook',
  'merge',
  'moves',
  'attacks',
  'model',
  'game',
  'loader',
]
  prelude += files('prelude' / module + '.lua')
endforeach

library_sources += custom_target(
  'prelude',
  input: prelude,
  output: 'prelude.c',
  command: [python, embed, 'base/source.h', 'Source', 'PRELUDE', '@OUTPUT@', '@INPUT@'],
)
library_sources += files(
  'declare/bytecode.c',
  'declare/core.c',
  'declare/declared.c',
  'declare/lint.c',
  'declare/model.c',
  'declare/set_logic.c',
  'declare/sets.c',
  'declare/spec.c',
  'declare/tracks.c',
  'hooks/answers.c',
  'hooks/board.c',
  'hooks/changes.c',
  'hooks/handles.c',
  'hooks/hooks.c',
  'hooks/inspect.c',
  'hooks/lookahead.c',
  'hooks/memo.c',
  'hooks/move.c',
  'hooks/piece.c',
  'hooks/position.c',
  'script.c',
  'values.c',
)
subdir('sandbox')
