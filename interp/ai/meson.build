library_sources += files(
  'alpha_beta.c',
  'beam.c',
  'decision.c',
  'findings.c',
  'level.c',
  'lookout.c',
  'player.c',
  'playouts.c',
  'searcher.c',
  'temper.c',
  'threads.c',
  'turns.c',
)
