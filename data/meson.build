datadir = get_option('datadir')
po_dir = meson.project_source_root() / 'po'

desktop_file = i18n.merge_file(
  type: 'desktop',
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'applications',
)

assert(
  fs.read(app_id + '.metainfo.xml.in').contains('<release version="@0@"'.format(meson.project_version())),
  'The metainfo has no release for the version in Cargo.toml.',
)
metainfo = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'metainfo',
)

i18n.merge_file(
  input: app_id + '.mime.xml.in',
  output: app_id + '.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'mime/packages',
)

install_subdir('icons', strip_directory: true, install_dir: datadir / 'icons/hicolor')

desktop_file_validate = find_program('desktop-file-validate', required: false)
if desktop_file_validate.found()
  test('desktop file', desktop_file_validate, args: desktop_file, suite: 'data')
endif

appstreamcli = find_program('appstreamcli', required: false)
if appstreamcli.found()
  test('metainfo', appstreamcli, args: ['validate', '--no-net', metainfo], suite: 'data')
endif
