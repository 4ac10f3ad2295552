library_sources += files('follower.c', 'run.c', 'sim.c', 'table.c', 'totals.c')
