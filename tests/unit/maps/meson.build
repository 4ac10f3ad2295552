unit_tests += [['western_front', files('western_front_test.c')]]
