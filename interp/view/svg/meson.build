library_sources += files(
  'cutouts.c',
  'graph.c',
  'grid.c',
  'lettering.c',
  'picture.c',
  'pieces.c',
  'scenery.c',
  'sheet.c',
  'survey.c',
  'tokens.c',
  'zones.c',
)
