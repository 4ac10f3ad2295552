# It is given include/ alone, so that it cannot reach the library's other headers.
parlor = executable(
  'parlor',
  files(
    'arguments.c',
    'diagnostics.c',
    'help.c',
    'json.c',
    'list.c',
    'main.c',
    'memory.c',
    'perft.c',
    'replay.c',
    'rules.c',
    'stream.c',
    'telling.c',
  ),
  include_directories: include_directories('../include'),
  link_with: libparlor,
  dependencies: [dependency('jansson'), dependency('libedit')],
)
