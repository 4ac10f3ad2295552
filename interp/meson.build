includes = include_directories('.', 'include')
library_dependencies = [
  dependency('yaml-0.1'),
  dependency('jansson'),
  dependency('lua5.4', 'lua-5.4', 'lua54', 'lua', version: ['>=5.4', '<5.5']),
  dependency('threads'),
  cc.find_library('m', required: false),
]

# Each folder adds its sources, and uses only the folders before it.
library_sources = []
foreach folder : ['base', 'board', 'game', 'script', 'load', 'match', 'ai', 'lab', 'view']
  subdir(folder)
endforeach

libparlor = static_library(
  'parlor',
  library_sources,
  c_args: [
    '-DPARLOR_VERSION="@0@"'.format(meson.project_version()),
    '-DPARLOR_DATA_FOLDER="@0@"'.format(meson.project_source_root()),
  ],
  include_directories: includes,
  dependencies: library_dependencies,
)
parlor_internals = declare_dependency(
  link_with: libparlor,
  include_directories: includes,
  dependencies: library_dependencies,
)

subdir('front')
subdir('web')
subdir('cli')
