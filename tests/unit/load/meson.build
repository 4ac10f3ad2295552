foreach name : ['yaml', 'board_file', 'ruleset', 'variant', 'record']
  unit_tests += [[name, files(name + '_test.c', '../support/scratch.c')]]
endforeach
