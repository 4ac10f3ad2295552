# What the front ends share. They are given include/ alone, which holds parlor.h and the shared part of base/,
# so they cannot reach the library's other headers.
front_includes = include_directories('.', '../include')
front_dependencies = [dependency('jansson'), dependency('threads'), cc.find_library('m', required: false)]
front_sources = files(
  'child.c',
  'computer.c',
  'engine.c',
  'hint.c',
  'json.c',
  'knowledge.c',
  'learner.c',
  'memory.c',
  'paths.c',
  'players.c',
  'program.c',
  'review.c',
  'review_json.c',
  'saves.c',
  'sides.c',
  'thread.c',
  'viewers.c',
)
