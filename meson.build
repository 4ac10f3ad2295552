project(
  'parlor',
  'c',
  version: '1.1.0',
  license: 'MIT',
  meson_version: '>=0.61',
  default_options: ['c_std=c11', 'warning_level=3', 'buildtype=release', 'b_ndebug=if-release'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  '-D_XOPEN_SOURCE=700',
  cc.get_supported_arguments('-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wvla', '-Wformat=2'),
  cc.get_supported_arguments('-fno-plt'),
  language: 'c',
)

# scripts/browser builds the engine as WebAssembly, for `parlor export`.
for_browser = host_machine.system() == 'emscripten'
threads = for_browser ? declare_dependency() : dependency('threads')

python = import('python').find_installation()
embed = files('scripts/embed.py')

if get_option('b_sanitize') != 'none'
  add_project_arguments('-DPARLOR_SANITIZED', language: 'c')
endif

# A seed must give the same game everywhere, so arithmetic is rounded alike: no fused operations, and no x87.
add_project_arguments(cc.get_supported_arguments('-ffp-contract=off'), language: 'c')
if host_machine.cpu_family() == 'x86'
  add_project_arguments('-msse2', '-mfpmath=sse', cc.get_supported_arguments('-Wno-psabi'), language: 'c')
endif

# The parts of an installation find each other by relative paths, so it can be moved or unpacked anywhere.
prefix = get_option('prefix')
data_folder = prefix / get_option('datadir') / 'parlor'
ways = {}
foreach name, ends : {
  'bin to lib': [prefix / get_option('bindir'), prefix / get_option('libdir')],
  'lib to include': [prefix / get_option('libdir'), prefix / get_option('includedir')],
  'lib to data': [prefix / get_option('libdir'), data_folder],
}
  way = run_command(python, '-c', 'import os, sys; print(os.path.relpath(*sys.argv[:0:-1]))', ends, check: true)
  ways += {name: way.stdout().strip()}
endforeach

# In a build folder this file lies beside the library instead, and leads to the games in the source.
source_pointer = {
  'output': 'parlor-source-folder',
  'command': [python, '-c', 'import sys; sys.stdout.write(sys.argv[1])', meson.project_source_root()],
  'capture': true,
}

subdir('interp')
if for_browser
  subdir_done()
endif
subdir('tests')

foreach folder : ['rulesets', 'boards', 'docs/stubs', 'docs/schemas']
  install_subdir(folder, install_dir: data_folder)
endforeach
meson.add_install_script(python, files('scripts/install_browser.py'), data_folder / 'browser')
install_subdir('docs', install_dir: get_option('datadir') / 'doc/parlor')
install_data('README.md', 'LICENSE', install_dir: get_option('datadir') / 'doc/parlor')
