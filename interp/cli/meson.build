# What `parlor new` copies into a folder, and the look of the lab's page.
embedded_files = {
  'TEMPLATES': files(
    'new/templates/game-tests.yaml.in',
    'new/templates/game.lua.in',
    'new/templates/game.yaml.in',
    'new/templates/variant-conditions.lua.in',
    'new/templates/variant-tests.yaml.in',
    'new/templates/variant.lua.in',
    'new/templates/variant.yaml.in',
  ),
  'PAGE_STYLE': files('report/page.css'),
}
# What the studio's commands need, which are built for the browser too.
cli_sources = files(
  'commands/check.c',
  'commands/learn.c',
  'commands/test.c',
  'export/archive.c',
  'export/export.c',
  'export/layout.c',
  'export/page_knowledge.c',
  'framework/arguments.c',
  'framework/help.c',
  'framework/knowledge_flag.c',
  'framework/operand.c',
  'framework/player_flags.c',
  'framework/run.c',
  'lab/compare.c',
  'lab/guest.c',
  'lab/options.c',
  'lab/repeat.c',
  'lab/simulation.c',
  'new/new.c',
  'new/parent.c',
  'new/template.c',
  'report/answers/answers.c',
  'report/answers/changes.c',
  'report/answers/excitement.c',
  'report/answers/fairness.c',
  'report/answers/skill.c',
  'report/charts.c',
  'report/csv.c',
  'report/heat_map.c',
  'report/histogram.c',
  'report/html.c',
  'report/output.c',
  'report/phrases.c',
  'report/profile.c',
  'report/tables.c',
  'report/text.c',
  'terminal/diagnostics.c',
  'terminal/display.c',
  'terminal/progress_bar.c',
  'terminal/stream.c',
)
cli_includes = include_directories('.')
foreach name, inputs : embedded_files
  cli_sources += custom_target(
    name.to_lower(),
    input: inputs,
    output: name.to_lower() + '.c',
    command: [python, embed, 'embedded.h', 'Embedded', name, '@OUTPUT@', '@INPUT@'],
  )
endforeach

if for_browser
  subdir_done()
endif

cli_sources += files(
  'commands/engine.c',
  'commands/hint.c',
  'commands/list.c',
  'commands/perft.c',
  'commands/render.c',
  'commands/replay.c',
  'commands/rules.c',
  'commands/serve.c',
  'commands/serve_sharing.c',
  'export/compress.c',
  'framework/complete.c',
  'framework/manual.c',
  'lab/merge.c',
  'lab/sim.c',
  'main.c',
  'play/commands.c',
  'play/completion.c',
  'play/curtain.c',
  'play/input.c',
  'play/knowledge.c',
  'play/legal_moves.c',
  'play/lines.c',
  'play/move_ranges.c',
  'play/play.c',
  'play/recent_moves.c',
  'play/saving.c',
  'play/screen.c',
  'play/seats.c',
  'play/signals.c',
  'play/turns.c',
  'play/undo.c',
  'play/viewer.c',
  'terminal/review_text.c',
)

# Outside /usr the loader may not look in libdir, so the program is told the way from its own folder.
parlor = executable(
  'parlor',
  cli_sources,
  dependencies: [front_ends, dependency('libedit'), dependency('zlib')],
  install: true,
  install_rpath: prefix == '/usr' ? '' : '$ORIGIN' / ways['bin to lib'],
)

if meson.can_run_host_binaries()
  custom_target(
    output: 'parlor.1',
    command: [parlor, '__manual'],
    capture: true,
    install: true,
    install_dir: get_option('mandir') / 'man1',
  )
endif

foreach shell, place : {
  'bash': ['bash-completion/completions', 'parlor'],
  'zsh': ['zsh/site-functions', '_parlor'],
  'fish': ['fish/vendor_completions.d', 'parlor.fish'],
}
  install_data('framework/completions/parlor.' + shell, install_dir: get_option('datadir') / place[0], rename: place[1])
endforeach
