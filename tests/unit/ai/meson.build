foreach name : ['level', 'player', 'search', 'strategy']
  unit_tests += [[name, files(name + '_test.c', 'rig.c', '../support/scratch.c')]]
endforeach
