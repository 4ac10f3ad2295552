# What `parlor new` copies into a folder.
embedded_files = {
  'TEMPLATES': files(
    'templates/game-tests.yaml.in',
    'templates/game.lua.in',
    'templates/game.yaml.in',
    'templates/luarc.json.in',
    'templates/variant-conditions.lua.in',
    'templates/variant-tests.yaml.in',
    'templates/variant.lua.in',
    'templates/variant.yaml.in',
  ),
  'SCHEMAS': files(
    '../../docs/schemas/board.json',
    '../../docs/schemas/record.json',
    '../../docs/schemas/ruleset.json',
  ),
  'STUBS': files(
    '../../docs/stubs/board.lua',
    '../../docs/stubs/effects.lua',
    '../../docs/stubs/game.lua',
    '../../docs/stubs/position.lua',
    '../../docs/stubs/sets.lua',
  ),
}
cli_sources = files(
  'arguments.c',
  'check.c',
  'computer.c',
  'diagnostics.c',
  'help.c',
  'hint.c',
  'json.c',
  'lab/orders.c',
  'lab/progress.c',
  'lab/sim.c',
  'lab/tally.c',
  'lab/trial.c',
  'list.c',
  'main.c',
  'memory.c',
  'new/blanks.c',
  'new/new.c',
  'new/parent.c',
  'paths.c',
  'perft.c',
  'play/completion.c',
  'play/input.c',
  'play/lines.c',
  'play/moves.c',
  'play/news.c',
  'play/orders.c',
  'play/play.c',
  'play/saving.c',
  'play/screen.c',
  'play/seats.c',
  'play/signals.c',
  'play/turns.c',
  'replay.c',
  'rules.c',
  'stream.c',
  'telling.c',
  'test.c',
)
foreach name, inputs : embedded_files
  cli_sources += custom_target(
    name.to_lower(),
    input: inputs,
    output: name.to_lower() + '.c',
    command: [python, embed, 'new/embedded.h', 'Embedded', name, '@OUTPUT@', '@INPUT@'],
  )
endforeach

# It is given include/ alone, so that it cannot reach the library's other headers.
parlor = executable(
  'parlor',
  cli_sources,
  include_directories: include_directories('../include'),
  link_with: libparlor,
  dependencies: [dependency('jansson'), dependency('libedit')],
)
