includes = include_directories('.', 'include')
library_dependencies = [
  dependency('yaml-0.1'),
  dependency('jansson'),
  dependency('lua5.4', 'lua-5.4', 'lua54', 'lua', version: ['>=5.4', '<5.5']),
  threads,
  cc.find_library('m', required: false),
  cc.find_library('dl', required: false),
]

# Each folder adds its sources, and uses only the folders before it.
library_sources = []
foreach folder : ['base', 'board', 'game', 'script', 'load', 'match', 'ai', 'lab', 'view']
  subdir(folder)
endforeach

# Only what parlor.h declares is exported. The unit tests link the archive, which hides nothing from them.
library_archive = static_library(
  'parlor-internals',
  library_sources,
  link_whole: shared_base,
  c_args: [
    '-DPARLOR_VERSION="@0@"'.format(meson.project_version()),
    '-DPARLOR_DATA_FOLDER="@0@"'.format(data_folder),
    '-DPARLOR_WAY_TO_DATA="@0@"'.format(ways['lib to data']),
  ],
  gnu_symbol_visibility: 'hidden',
  pic: not for_browser,
  include_directories: includes,
  dependencies: library_dependencies,
)
parlor_internals = declare_dependency(
  link_with: library_archive,
  include_directories: includes,
  dependencies: library_dependencies,
)

if for_browser
  libparlor = library_archive
  foreach folder : ['front', 'web', 'cli', 'browser']
    subdir(folder)
  endforeach
  subdir_done()
endif

libparlor = shared_library(
  'parlor',
  link_whole: library_archive,
  link_args: cc.get_supported_link_arguments(
    '-Wl,-Bsymbolic-functions',
    '-Wl,--version-script=' + (meson.current_source_dir() / 'exports.map'),
  ),
  link_depends: 'exports.map',
  dependencies: library_dependencies,
  version: '1.1.0',
  install: true,
)
configure_file(kwargs: source_pointer)
install_headers('include/parlor.h')

# Under /usr the paths are plain, so that pkg-config knows them for the system's and leaves them out.
configure_file(
  input: 'parlor.pc.in',
  output: 'parlor.pc',
  configuration: {
    'version': meson.project_version(),
    'libdir': prefix == '/usr' ? prefix / get_option('libdir') : '${pcfiledir}/..',
    'includedir': prefix == '/usr' ? prefix / get_option('includedir') : '${libdir}' / ways['lib to include'],
  },
  install_dir: get_option('libdir') / 'pkgconfig',
)

subdir('front')
subdir('web')
subdir('cli')
subdir('browser')
