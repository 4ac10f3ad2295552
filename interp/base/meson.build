# The front ends link these too, so their headers are in include/base/. They are neither exported nor installed.
shared_base = static_library(
  'parlor-base',
  files('c_locale.c', 'grow.c', 'json.c', 'path.c', 'text.c', 'utf8.c'),
  gnu_symbol_visibility: 'hidden',
  pic: not for_browser,
  include_directories: includes,
  dependencies: [dependency('jansson'), threads],
)

library_sources += files(
  'arena.c',
  'color.c',
  'emblem.c',
  'file_writer.c',
  'names.c',
  'report.c',
  'source.c',
  'thread.c',
)
