# What the front ends share. They are given include/ alone, which holds parlor.h and the shared part of base/,
# so they cannot reach the library's other headers.
front_includes = include_directories('.', '../include')
front_dependencies = [dependency('jansson'), threads, cc.find_library('m', required: false)]
front_options = for_browser ? ['optimization=s'] : [] # no time is spent here, and a page should be small
front_sources = files(
  'browser_parts.c',
  'child.c',
  'computer.c',
  'editor_help.c',
  'engine.c',
  'hint.c',
  'json.c',
  'knowledge.c',
  'learner.c',
  'memory.c',
  'paths.c',
  'players.c',
  'program.c',
  'review.c',
  'review_json.c',
  'saves.c',
  'sides.c',
  'thread.c',
  'viewers.c',
)

# What a new ruleset's folder gets for editors.
foreach name, inputs : {
  'LUA_SETTINGS': files('luarc.json'),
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
    '../../docs/stubs/secrets.lua',
    '../../docs/stubs/sets.lua',
  ),
}
  front_sources += custom_target(
    name.to_lower(),
    input: inputs,
    output: name.to_lower() + '.c',
    command: [python, embed, 'embedded.h', 'Embedded', name, '@OUTPUT@', '@INPUT@'],
  )
endforeach
