library_sources += files('perft.c')
