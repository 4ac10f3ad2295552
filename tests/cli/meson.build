threaded = ['server', 'lab', 'programs', 'knowledge', 'sharing']
# These are slow, and are about the page's JavaScript, statistics or the bundled files. Other suites run the same C.
scripted = ['bundled', 'intervals']
foreach part : [
  'arranger', 'board', 'cabinet', 'controls', 'editor', 'export', 'firefox', 'firefox_export', 'saves', 'sharing',
  'studio', 'table',
]
  scripted += 'browser_' + part
endforeach

listing = 'import glob, os, sys; print(*sorted(f[5:-3] for f in map(os.path.basename, glob.glob(glob.escape(sys.argv[1]) + "/test_*.py"))))'
foreach name : run_command(python, '-c', listing, meson.current_source_dir(), check: true).stdout().split()
  suites = ['cli']
  foreach suite, members : {'threads': threaded, 'scripted': scripted, 'slow': slow}
    suites += name in members ? [suite] : []
  endforeach
  test(
    name,
    shell,
    args: [run_python, files('test_' + name + '.py')],
    env: {'PARLOR': parlor.full_path(), 'PARLOR_BUILD': meson.project_build_root()},
    depends: parlor,
    suite: suites,
    priority: name.startswith('browser') or name == 'knowledge' ? 1 : 0,
    timeout: 600,
  )
endforeach
