project(
  'flagstone',
  version: run_command('sed', '-n', 's/^version = "\(.*\)"$/\\1/p', files('Cargo.toml'), check: true).stdout().strip(),
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['buildtype=release'],
)

fs = import('fs')
gnome = import('gnome')
i18n = import('i18n')

app_id = fs.read('src/lib.rs').split('APP_ID: &str = "')[1].split('"')[0]

dependency('gtk4', version: '>= 4.8')
dependency('libadwaita-1', version: '>= 1.2')
cargo = find_program('cargo')

programs = custom_target(
  'programs',
  output: ['flagstone', 'pbrain-flagstone', 'flagstone-manual'],
  command: [
    find_program('scripts/meson-cargo'),
    cargo,
    get_option('buildtype') == 'debug' ? 'dev' : 'release',
    '@DEPFILE@',
    '@OUTPUT@',
  ],
  depfile: 'programs.d',
  depend_files: ['Cargo.toml', 'Cargo.lock'],
  console: true,
  install: true,
  install_dir: [get_option('bindir'), get_option('bindir'), false],
)

# Meson cannot start a custom target's output itself.
launch = find_program('env')

custom_target(
  'manual',
  output: ['man1', 'flagstone.bash', '_flagstone', 'flagstone.fish'],
  command: [launch, programs[2].full_path(), '@OUTDIR@'],
  depends: programs,
  install: true,
  install_dir: [
    get_option('mandir'),
    get_option('datadir') / 'bash-completion/completions',
    get_option('datadir') / 'zsh/site-functions',
    get_option('datadir') / 'fish/vendor_completions.d',
  ],
)

test('program', launch, args: [programs[0].full_path(), 'slide', 'solve', '1 2/0 3'], depends: programs)

subdir('data')
subdir('po')

gnome.post_install(
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
