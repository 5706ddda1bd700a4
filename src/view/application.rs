//! Starting up, and handing a second launch to the window that is already open.

use adw::prelude::*;
use anyhow::{Context, Result, ensure};
use gtk::gio;
use serde::{Deserialize, Serialize};

use super::window::Window;
use super::{games, memory, renderer, style};
use crate::APP_ID;
use crate::model::Launch;

/// What a launch asks to have opened.
#[derive(Serialize, Deserialize)]
enum Offered {
    Uri(String),
    Text(String),
}

/// Runs the window until it closes. Must be called before any other thread starts.
pub fn run(launch: Launch) -> Result<()> {
    // SAFETY: `main` has started no thread.
    unsafe { renderer::choose() };
    memory::share_heaps();
    gio::resources_register_include!("flagstone.gresource")?;
    // Desktops match a window to its desktop file by this name.
    glib::set_prgname(Some(APP_ID));
    glib::set_application_name(&tr!("Flagstone"));
    gtk::init().ok().with_context(|| tr!("there is no display to open the window on"))?;
    style::load()?;
    renderer::fit_text();
    gtk::Window::set_default_icon_name(APP_ID);

    let flags = gio::ApplicationFlags::HANDLES_COMMAND_LINE;
    let application = adw::Application::builder().application_id(APP_ID).flags(flags).build();
    // A base path would be added to the icon theme, which would then be loaded again.
    application.set_resource_base_path(None);
    application.connect_command_line(|application, command_line| {
        show(application, &command_line.arguments());
        glib::ExitCode::SUCCESS
    });

    // The options are checked here, where errors reach the terminal, and travel as JSON.
    let offered = launch.file.as_deref().map(|path| match games::typed_game(path) {
        Some(moves) => Offered::Text(moves.to_owned()),
        None => Offered::Uri(gio::File::for_commandline_arg(path).uri().into()),
    });
    let arguments = [APP_ID.to_owned(), serde_json::to_string(&(&launch, offered))?];
    let status = application.run_with_args(&arguments);
    ensure!(status == glib::ExitCode::SUCCESS, tr!("the window could not be opened"));
    Ok(())
}

fn show(application: &adw::Application, arguments: &[std::ffi::OsString]) {
    let request = arguments.get(1).and_then(|json| serde_json::from_str(json.to_str()?).ok());
    let (launch, offered): (Launch, Option<Offered>) = request.unwrap_or_default();
    let open =
        application.windows().into_iter().find_map(|window| window.downcast::<Window>().ok());
    let window = open.unwrap_or_else(|| Window::new(application));
    window.launch(&launch);
    match offered {
        Some(Offered::Uri(uri)) => window.open_file(&gio::File::for_uri(&uri)),
        Some(Offered::Text(text)) => window.receive(&text.to_value()),
        None => {}
    }
    window.present();
}
