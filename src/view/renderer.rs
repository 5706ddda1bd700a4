//! Choosing how GTK draws.
//!
//! Without a GPU, GTK emulates one, at twenty times the cost of drawing in software directly.

use std::env;
use std::path::Path;

use gtk::prelude::*;

/// Drivers of virtual machines, whose 3D is emulated or absent.
const VIRTUAL_DRIVERS: [&str; 4] = ["virtio-pci", "virtio_gpu", "vmwgfx", "vkms"];

/// Asks for software drawing where there is no GPU, unless the player has chosen for themselves.
///
/// # Safety
/// Changes the environment, so no other thread may exist yet.
pub unsafe fn choose() {
    let chosen =
        ["GSK_RENDERER", "GDK_DEBUG", "GDK_DISABLE"].iter().any(|name| env::var_os(name).is_some());
    if chosen || (has_gpu() && !is_remote()) {
        return;
    }
    let (name, value) = match gtk::minor_version() {
        ..16 => ("GDK_DEBUG", "gl-disable"),
        _ => ("GDK_DISABLE", "gl,vulkan"),
    };
    // SAFETY: the caller promises a single thread.
    unsafe {
        env::set_var("GSK_RENDERER", "cairo");
        env::set_var(name, value);
    }
}

/// From 4.16 GTK measures text for the GPU. Cairo then draws it a pixel outside the measured box,
/// and that pixel stays behind when the text changes.
pub fn fit_text() {
    const SETTING: &str = "gtk-font-rendering";
    let in_software = env::var_os("GSK_RENDERER").is_some_and(|name| name == "cairo");
    let Some(settings) = gtk::Settings::default().filter(|_| in_software) else { return };
    let manual = settings.find_property(SETTING).and_then(|setting| {
        glib::EnumClass::with_type(setting.value_type())?.to_value_by_nick("manual")
    });
    if let Some(manual) = manual {
        settings.set_property_from_value(SETTING, &manual);
        settings.set_gtk_hint_font_metrics(true);
    }
}

fn has_gpu() -> bool {
    let is_real = |node: &str| {
        let driver = Path::new("/sys/class/drm").join(node).join("device/driver").read_link();
        !driver.is_ok_and(|driver| VIRTUAL_DRIVERS.iter().any(|name| driver.ends_with(name)))
    };
    let mut nodes = std::fs::read_dir("/dev/dri").into_iter().flatten().flatten();
    nodes.any(|node| {
        node.file_name().to_str().is_some_and(|name| name.starts_with("renderD") && is_real(name))
    }) || Path::new("/dev/nvidiactl").exists()
}

fn is_remote() -> bool {
    ["XRDP_SESSION", "VNCDESKTOP", "SSH_CONNECTION"].iter().any(|name| env::var_os(name).is_some())
}
