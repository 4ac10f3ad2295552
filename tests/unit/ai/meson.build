foreach name : ['blind', 'knowledge', 'learning', 'level', 'player', 'search', 'strategy']
  unit_tests += [[name, files(name + '_test.c', 'fixture.c', '../support/scratch.c')]]
endforeach
unit_tests += [['strangers', files('strangers_test.c', 'fixture.c', '../support/scratch.c') + differential]]
