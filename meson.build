project(
  'parlor',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>=0.61',
  default_options: ['c_std=c11', 'warning_level=3', 'buildtype=release'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  '-D_XOPEN_SOURCE=700',
  cc.get_supported_arguments('-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wvla', '-Wformat=2'),
  cc.get_supported_arguments('-fno-plt'),
  language: 'c',
)

python = import('python').find_installation()
embed = files('scripts/embed.py')

# Counting spots is in every inner loop, and x86-64 processors have had this instruction since 2008.
if host_machine.cpu_family() == 'x86_64'
  add_project_arguments(cc.get_supported_arguments('-mpopcnt'), language: 'c')
endif

subdir('interp')
subdir('tests')
