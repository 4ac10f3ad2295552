foreach name : ['sets', 'moves', 'play', 'variants', 'mistakes']
  unit_tests += [[name, files(name + '_test.c') + playing]]
endforeach
