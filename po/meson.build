# The program looks for its catalogues in ../share/locale, counting from its own folder.
i18n.gettext(meson.project_name(), install_dir: get_option('bindir') / '../share/locale')
