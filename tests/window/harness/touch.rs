//! A touchscreen. Xvfb cannot have one, so this is Xorg without a display, and its `inputtest`
//! driver, which takes the C structures of `xf86-input-inputtest-protocol.h` over a socket.

use std::io::{Read, Write};
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::thread;
use std::time::Duration;

use super::{App, Cell};

/// `Xorg` itself is a wrapper, which may want a console.
pub const SERVER: &str = "/usr/lib/xorg/Xorg";
const SOCKET: &str = "touchscreen";
const SCREEN: [i32; 2] = [1280, 1024];
const AXIS_LENGTH: f64 = 65_536.0;
const AXES: usize = 64;
const STEPS_A_STROKE: i32 = 10;
const BETWEEN_EVENTS: Duration = Duration::from_millis(10);

type Point = (i32, i32);

#[derive(Clone, Copy)]
enum Request {
    Version = 0,
    Touch = 6,
}

/// As XInput numbers them.
#[derive(Clone, Copy)]
enum Phase {
    Begin = 18,
    Update = 19,
    End = 20,
}

/// The server's configuration, which leaves this machine's own devices alone.
pub fn configuration(folder: &str) -> String {
    let [width, height] = SCREEN;
    format!(
        r#"Section "ServerFlags"
             Option "AutoAddDevices" "false"
             Option "AutoAddGPU" "false"
           EndSection
           Section "Device"
             Identifier "Card"
             Driver "dummy"
             VideoRam 16384
           EndSection
           Section "Monitor"
             Identifier "Monitor"
             HorizSync 30-100
             VertRefresh 50-100
           EndSection
           Section "Screen"
             Identifier "Screen"
             Device "Card"
             Monitor "Monitor"
             SubSection "Display"
               Modes "{width}x{height}"
               Virtual {width} {height}
             EndSubSection
           EndSection
           Section "InputDevice"
             Identifier "Touchscreen"
             Driver "inputtest"
             Option "SocketPath" "{folder}/{SOCKET}"
             Option "DeviceType" "Touch"
           EndSection
           Section "ServerLayout"
             Identifier "Layout"
             Screen "Screen"
             InputDevice "Touchscreen"
           EndSection
        "#
    )
}

/// The driver takes one connection in its life.
pub struct Touchscreen(UnixStream);

impl Touchscreen {
    pub fn connect(folder: &Path) -> Self {
        let screen = Self(UnixStream::connect(folder.join(SOCKET)).unwrap());
        screen.request(Request::Version, &[1_u16, 1].map(u16::to_ne_bytes).concat());
        (&screen.0).read_exact(&mut [0; 12]).unwrap();
        screen
    }

    fn request(&self, request: Request, body: &[u8]) {
        let header = [8 + body.len() as u32, request as u32].map(u32::to_ne_bytes).concat();
        (&self.0).write_all(&[&header, body].concat()).unwrap();
    }

    fn touch(&self, finger: usize, phase: Phase, (x, y): Point) {
        let mut axes = [0.0; 2 * AXES];
        axes[0] = f64::from(x) * AXIS_LENGTH / f64::from(SCREEN[0]);
        axes[1] = f64::from(y) * AXIS_LENGTH / f64::from(SCREEN[1]);
        let mut body = [finger as u32, phase as u32, 0].map(u32::to_ne_bytes).concat();
        let first_two_axes = 0b11;
        body.extend(u64::to_le_bytes(first_two_axes));
        body.resize(body.len().next_multiple_of(size_of::<f64>()), 0);
        body.extend(axes.into_iter().flat_map(f64::to_ne_bytes));
        self.request(Request::Touch, &body);
        thread::sleep(BETWEEN_EVENTS);
    }
}

impl App {
    pub fn tap(&self, cell: Cell) {
        self.hold(cell, || ());
    }

    pub fn tap_on(&self, name: &str) {
        self.hold_at(self.centre_of_named(name), || ());
    }

    /// Rests a finger on a cell for as long as `meanwhile` takes.
    pub fn hold(&self, cell: Cell, meanwhile: impl FnOnce()) {
        self.hold_at(self.centre_of(cell), meanwhile);
    }

    fn hold_at(&self, point: Point, meanwhile: impl FnOnce()) {
        self.desktop.touchscreen().touch(0, Phase::Begin, point);
        meanwhile();
        self.desktop.touchscreen().touch(0, Phase::End, point);
    }

    /// Draws a finger from each first cell to its second, all at once.
    pub fn stroke(&self, paths: &[[Cell; 2]]) {
        let paths: Vec<_> = paths.iter().map(|path| path.map(|it| self.centre_of(it))).collect();
        let moves = (1..=STEPS_A_STROKE).map(|step| (Phase::Update, step));
        let steps = [(Phase::Begin, 0)].into_iter().chain(moves);
        for (phase, step) in steps.chain([(Phase::End, STEPS_A_STROKE)]) {
            let along = |from, to| from + (to - from) * step / STEPS_A_STROKE;
            for (finger, [from, to]) in paths.iter().enumerate() {
                let point = (along(from.0, to.0), along(from.1, to.1));
                self.desktop.touchscreen().touch(finger, phase, point);
            }
        }
    }
}
