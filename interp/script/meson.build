library_sources += files()
subdir('sandbox')
