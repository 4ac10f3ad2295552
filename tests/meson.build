# Playing needs none of this; scripts/test installs cmocka and configures again.
cmocka = dependency('cmocka', required: false)
# The unit tests and the fuzzers share these.
oracles = files('unit/support/brute_force.c', 'unit/support/sampler_check.c')
differential = oracles + files('unit/support/differential.c', 'unit/support/grammar.c', 'unit/support/random_ruleset.c')

subdir('fuzz')
if not cmocka.found()
  subdir_done()
endif

# So that the compiler and the linters see them. The install test builds them as a user would.
foreach name : ['compare', 'play']
  executable(name + '_example', f'../docs/examples/@name@.c', include_directories: front_includes, link_with: libparlor)
endforeach

# The Python that runs meson may lack the tests' modules, so $PYTHON can name another when the tests are run.
shell = find_program('sh')
run_python = ['-c', 'exec "${PYTHON:-$0}" -B "$@"', python.full_path()]

# `scripts/test` leaves these to `scripts/test --suite slow`, to stay under five minutes.
slow = ['memory', 'wrong_types', 'properties', 'strangers', 'sandbox_limits']
slow += ['intervals', 'portability', 'browser_arranger', 'browser_editor']
slow += ['export', 'browser_export', 'browser_studio', 'browser_sharing', 'browser_firefox_export']
# CI runs these of them only under the sanitizers.
sanitized = ['wrong_types', 'properties', 'strangers', 'sandbox_limits']

subdir('unit')
subdir('cli')
test('schemas', shell, args: [run_python, files('schemas/test_schemas.py')], suite: 'data', timeout: 120)
