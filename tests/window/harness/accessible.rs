//! What assistive tools see, over AT-SPI. A widget can vanish at any moment, so any answer may be
//! missing.

use std::sync::{Arc, Mutex};

use glib::variant::{FromVariant, ObjectPath};
use glib::{Variant, prelude::*};
use gtk::gio;

const REGISTRY: &str = "org.a11y.atspi.Registry";
const ACCESSIBLE: &str = "org.a11y.atspi.Accessible";
const WINDOW_COORDINATES: u32 = 1;

#[derive(Clone, Copy)]
pub enum State {
    Active = 1,
    Focused = 12,
    Sensitive = 24,
}

pub struct Bus {
    connection: gio::DBusConnection,
    announcements: Arc<Mutex<Vec<String>>>,
}

impl Bus {
    /// Starts the accessibility bus of a session bus, and listens as a screen reader would.
    pub fn beside(session: &str) -> Self {
        let launcher = Node::at(&connect(session), "org.a11y.Bus", "/org/a11y/bus");
        let (address,): (String,) =
            launcher.call("org.a11y.Bus", "GetAddress", ()).expect("an accessibility bus");
        let bus = Self { connection: connect(&address), announcements: Arc::default() };

        let heard = bus.announcements.clone();
        bus.connection.add_filter(move |_, message, _| {
            if message.member().is_some_and(|member| member == "Announcement") {
                let text = message.body().and_then(|body| body.child_value(3).as_variant()?.get());
                heard.lock().unwrap().extend::<Option<String>>(text);
            }
            Some(message.clone())
        });
        let daemon = Node::at(&bus.connection, "org.freedesktop.DBus", "/org/freedesktop/DBus");
        daemon.call::<()>("org.freedesktop.DBus", "AddMatch", ("member=Announcement",)).unwrap();
        let registry = Node::at(&bus.connection, REGISTRY, "/org/a11y/atspi/registry");
        registry.call::<()>(REGISTRY, "RegisterEvent", ("object:", Vec::<String>::new(), ""));
        bus
    }

    /// The windows of every program on the desktop, oldest first.
    pub fn windows(&self) -> Vec<Node> {
        self.programs().iter().flat_map(Node::children).collect()
    }

    pub fn gtk_minor_version(&self) -> Option<u32> {
        let version: String =
            self.programs().first()?.property("org.a11y.atspi.Application", "Version")?;
        version.split('.').nth(1)?.parse().ok()
    }

    fn programs(&self) -> Vec<Node> {
        Node::at(&self.connection, REGISTRY, "/org/a11y/atspi/accessible/root").children()
    }

    pub fn announcements(&self) -> Vec<String> {
        self.announcements.lock().unwrap().clone()
    }
}

fn connect(address: &str) -> gio::DBusConnection {
    let flags = gio::DBusConnectionFlags::AUTHENTICATION_CLIENT
        | gio::DBusConnectionFlags::MESSAGE_BUS_CONNECTION;
    gio::DBusConnection::for_address_sync(address, flags, None, gio::Cancellable::NONE).unwrap()
}

/// One widget.
#[derive(Clone, PartialEq)]
pub struct Node {
    connection: gio::DBusConnection,
    owner: String,
    path: String,
}

impl Node {
    fn at(connection: &gio::DBusConnection, owner: &str, path: &str) -> Self {
        Self { connection: connection.clone(), owner: owner.into(), path: path.into() }
    }

    pub fn name(&self) -> String {
        self.property(ACCESSIBLE, "Name").unwrap_or_default()
    }

    pub fn description(&self) -> String {
        self.property(ACCESSIBLE, "Description").unwrap_or_default()
    }

    pub fn role(&self) -> String {
        self.call::<(String,)>(ACCESSIBLE, "GetRoleName", ()).unwrap_or_default().0
    }

    pub fn is(&self, state: State) -> bool {
        let (words,): (Vec<u32>,) = self.call(ACCESSIBLE, "GetState", ()).unwrap_or_default();
        words.first().is_some_and(|word| word >> state as u32 & 1 == 1)
    }

    pub fn parent(&self) -> Option<Self> {
        let (owner, path): (String, ObjectPath) = self.property(ACCESSIBLE, "Parent")?;
        Some(Self::at(&self.connection, &owner, &path))
    }

    /// Hidden widgets are left out.
    pub fn children(&self) -> Vec<Self> {
        let (children,): (Vec<(String, ObjectPath)>,) =
            self.call(ACCESSIBLE, "GetChildren", ()).unwrap_or_default();
        children.iter().map(|(owner, path)| Self::at(&self.connection, owner, path)).collect()
    }

    /// Left, top, width and height in the widget's window.
    pub fn extents(&self) -> Option<(i32, i32, i32, i32)> {
        let (extents,) =
            self.call("org.a11y.atspi.Component", "GetExtents", (WINDOW_COORDINATES,))?;
        Some(extents)
    }

    /// Clicks a button or flips a switch, and says whether it could.
    pub fn activate(&self) -> bool {
        self.call("org.a11y.atspi.Action", "DoAction", (0,)) == Some((true,))
    }

    fn property<T: FromVariant>(&self, interface: &str, name: &str) -> Option<T> {
        let (value,): (Variant,) =
            self.call("org.freedesktop.DBus.Properties", "Get", (interface, name))?;
        value.get()
    }

    fn call<T: FromVariant>(
        &self,
        interface: &str,
        method: &str,
        arguments: impl ToVariant,
    ) -> Option<T> {
        let reply = self.connection.call_sync(
            Some(&self.owner),
            &self.path,
            interface,
            method,
            Some(&arguments.to_variant()),
            None,
            gio::DBusCallFlags::NONE,
            -1,
            gio::Cancellable::NONE,
        );
        reply.ok()?.get()
    }
}
