library_sources += files(
  'arrange.c',
  'describe.c',
  'history.c',
  'itinerary.c',
  'match.c',
  'open.c',
  'reading.c',
  'referees.c',
  'save.c',
  'typed.c',
  'why_not.c',
  'words.c',
)
