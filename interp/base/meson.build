library_sources += files('arena.c', 'grow.c', 'names.c', 'report.c', 'source.c', 'text.c')
