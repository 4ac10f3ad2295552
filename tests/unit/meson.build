# Each folder lists its test programs: a name, then its sources.
unit_tests = []
playing = oracles + files('support/playing.c', 'support/scratch.c')
foreach folder : ['memory', 'base', 'board', 'script', 'load', 'game', 'match', 'ai', 'lab', 'view', 'maps']
  subdir(folder)
endforeach

configure_file(kwargs: source_pointer)
foreach unit : unit_tests
  program = executable(
    unit[0] + '_test',
    unit[1],
    c_args: '-DPROJECT_ROOT="@0@"'.format(meson.project_source_root()),
    dependencies: [parlor_internals, cmocka],
  )
  suites = ['unit']
  foreach suite, members : {'threads': ['player', 'sim'], 'slow': slow, 'sanitized': sanitized}
    suites += unit[0] in members ? [suite] : []
  endforeach
  test(unit[0], program, suite: suites, timeout: 300)
endforeach
