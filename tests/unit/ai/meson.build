foreach name : ['knowledge', 'learning', 'level', 'player', 'search', 'strategy']
  unit_tests += [[name, files(name + '_test.c', 'fixture.c', '../support/scratch.c')]]
endforeach
