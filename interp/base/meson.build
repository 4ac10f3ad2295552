library_sources += files(
  'arena.c',
  'color.c',
  'emblem.c',
  'grow.c',
  'names.c',
  'report.c',
  'source.c',
  'text.c',
  'thread.c',
)
