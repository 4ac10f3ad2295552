foreach name : ['check', 'rule_tests']
  unit_tests += [[name, files(name + '_test.c') + playing]]
endforeach
