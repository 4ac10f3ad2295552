library_sources += files(
  'errors.c',
  'freeze.c',
  'library.c',
  'metatables.c',
  'meter.c',
  'order.c',
  'pattern_cost.c',
  'sandbox.c',
  'strict.c',
  'strings.c',
  'tables.c',
  'upvalues.c',
)
