browser_sources = files('background_learning.c', 'entry.c', 'spawn.c')
if not for_browser
  # So that the compiler and the linters see them.
  static_library('browser', browser_sources, include_directories: cli_includes, dependencies: front_ends)
  subdir_done()
endif

executable(
  'engine',
  browser_sources,
  cli_sources,
  include_directories: cli_includes,
  dependencies: front_ends,
  link_depends: 'imports.js',
  override_options: front_options,
  link_args: [
    '-O2',
    '--no-entry',
    '--js-library=' + meson.current_source_dir() / 'imports.js',
    '-sMODULARIZE=1',
    '-sENVIRONMENT=worker',
    '-sALLOW_MEMORY_GROWTH=1',
    '-sMAXIMUM_MEMORY=1073741824',
    '-sINITIAL_MEMORY=33554432',
    '-sTOTAL_STACK=8388608',
    '-sWASM_BIGINT=1',
    '-sDYNAMIC_EXECUTION=0',
    '-sEXPORTED_FUNCTIONS=_page_request,_page_command,_malloc,_free',
    '-sEXPORTED_RUNTIME_METHODS=FS,ccall,UTF8ToString',
  ],
)
