foreach name : ['check', 'rule_tests', 'sim']
  unit_tests += [[name, files(name + '_test.c') + playing]]
endforeach
