foreach name : ['input', 'short_moves', 'locale', 'saving', 'secrets', 'properties']
  unit_tests += [[name, files(name + '_test.c') + playing]]
endforeach
