# Playing needs none of this; scripts/test installs cmocka and configures again.
cmocka = dependency('cmocka', required: false)
subdir('fuzz')
if not cmocka.found()
  subdir_done()
endif

subdir('unit')
subdir('cli')
test('schemas', python, args: ['-B', files('schemas/test_schemas.py')], suite: 'data', timeout: 120)
