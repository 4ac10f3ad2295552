foreach name : ['check', 'excitement', 'rule_tests', 'sim', 'stats']
  unit_tests += [[name, files(name + '_test.c') + playing]]
endforeach
