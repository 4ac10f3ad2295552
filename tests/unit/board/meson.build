unit_tests += [['board', files('board_test.c')]]
