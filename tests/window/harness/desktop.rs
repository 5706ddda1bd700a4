//! A display, a window manager, the two buses and a home folder, all private to one test.

use std::cell::RefCell;
use std::io::Write;
use std::os::unix::fs::FileExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::rc::Rc;
use std::{env, fs};

use tempfile::TempDir;

use super::App;
use super::accessible::Bus;
use super::process::{Process, poll};
use super::touch::{self, Touchscreen};

const SCREEN: &str = "1280x1024x24";
/// Openbox's own bindings would grab each click and replay it, which loses some of the fast ones.
const NO_BINDINGS: &str = r#"<openbox_config xmlns="http://openbox.org/3.4/rc">
  <keyboard/> <mouse><dragThreshold>8</dragThreshold></mouse>
</openbox_config>"#;
/// Weston fills the X screen and a window fills Weston, so xdotool reaches it through Wayland.
const WESTON: &str =
    "--backend=x11-backend.so --shell=kiosk-shell.so --use-pixman --fullscreen --socket=wayland-0";
/// The only service on offer, so that no portal or file-system daemon starts.
const ACCESSIBILITY_SERVICE: &str = "/usr/share/dbus-1/services/org.a11y.Bus.service";
/// A warning aborts the program, and freed memory is spoilt so that using it crashes.
const STRICT: [(&str, &str); 4] = [
    ("G_DEBUG", "fatal-warnings"),
    ("G_SLICE", "always-malloc"),
    ("MALLOC_PERTURB_", "165"),
    ("GLIBC_TUNABLES", "glibc.malloc.tcache_count=0"),
];

#[derive(Clone, Copy)]
enum Screen<'a> {
    /// `WIDTHxHEIGHTxDEPTH`.
    Plain(&'a str),
    Touch,
}

pub struct Desktop {
    pub(super) bus: Bus,
    touchscreen: Option<Touchscreen>,
    /// In the order in which they are stopped.
    _servers: Vec<Process>,
    variables: RefCell<Vec<(String, String)>>,
    home: TempDir,
}

impl Desktop {
    pub fn new() -> Rc<Self> {
        Self::with_screen(SCREEN)
    }

    /// `screen` is `WIDTHxHEIGHTxDEPTH`.
    pub fn with_screen(screen: &str) -> Rc<Self> {
        Self::start(Screen::Plain(screen), &STRICT)
    }

    /// Its colours cannot be read.
    pub fn with_touchscreen() -> Rc<Self> {
        Self::start(Screen::Touch, &STRICT)
    }

    /// Without the checks that slow the program down.
    #[allow(dead_code, reason = "the window's benchmark uses it")]
    pub fn lenient(screen: &str) -> Rc<Self> {
        Self::start(Screen::Plain(screen), &[])
    }

    fn start(screen: Screen, checks: &[(&str, &str)]) -> Rc<Self> {
        let home = tempfile::Builder::new().prefix("flagstone-home-").tempdir().unwrap();
        let folder = home.path().display().to_string();
        let mut variables = Vec::from(
            [
                ("PATH", env::var("PATH").unwrap().as_str()),
                ("HOME", &folder),
                ("XDG_RUNTIME_DIR", &folder),
                ("LANG", "C.UTF-8"),
                ("GSETTINGS_BACKEND", "memory"),
            ]
            .map(|(name, value)| (name.to_owned(), value.to_owned())),
        );

        let (display, number) = serve_display(screen, &folder, &variables);
        let touchscreen =
            matches!(screen, Screen::Touch).then(|| Touchscreen::connect(home.path()));
        variables.push(("DISPLAY".into(), format!(":{number}")));
        fs::write(home.path().join("openbox.xml"), NO_BINDINGS).unwrap();
        let (manager, _) = Process::serve(command("openbox", &variables).args([
            "--config-file",
            &format!("{folder}/openbox.xml"),
            "--startup",
            "echo ready",
        ]));

        fs::copy(ACCESSIBILITY_SERVICE, home.path().join("org.a11y.Bus.service"))
            .expect("at-spi2-core is installed");
        fs::write(home.path().join("bus.conf"), bus_configuration(&folder)).unwrap();
        let (session, address) = Process::serve(
            command("dbus-daemon", &variables)
                .args(["--print-address", &format!("--config-file={folder}/bus.conf")]),
        );
        let bus = Bus::beside(&address);
        variables.push(("DBUS_SESSION_BUS_ADDRESS".into(), address));

        let mut servers = vec![session, manager, display];
        if let (Screen::Plain(screen), Some(_)) = (screen, env::var_os("FLAGSTONE_WAYLAND")) {
            let size = ["--width", "--height"].into_iter().zip(screen.split('x'));
            let size = size.map(|(option, pixels)| format!("{option}={pixels}"));
            let mut weston = command("weston", &variables);
            servers.insert(0, Process::spawn(weston.args(WESTON.split(' ')).args(size)));
            poll(|| home.path().join("wayland-0").exists().then_some(())).expect("Weston starts");
            variables.push(("GDK_BACKEND".into(), "wayland".into()));
        }
        variables.extend(checks.iter().map(|&(name, value)| (name.into(), value.into())));
        Rc::new(Self { bus, touchscreen, _servers: servers, variables: variables.into(), home })
    }

    pub(super) fn touchscreen(&self) -> &Touchscreen {
        self.touchscreen.as_ref().expect("the desktop has a touchscreen")
    }

    /// Starts Flagstone, and waits until it shows a board and has the keyboard.
    pub fn launch(self: &Rc<Self>, arguments: &[&str]) -> App {
        App::start(self, arguments)
    }

    /// Starts Flagstone on a new file. The file's game appears a moment after the window.
    pub fn open(self: &Rc<Self>, name: &str, content: impl AsRef<[u8]>) -> App {
        self.launch(&[&self.write(name, content)])
    }

    /// Starts a second Flagstone, which must hand its arguments to the first and leave.
    pub fn launch_again(&self, arguments: &[&str]) {
        let mut second = Process::spawn(self.flagstone().args(arguments));
        let status = poll(|| second.0.try_wait().unwrap()).expect("the second launch stayed");
        assert!(status.success(), "the second launch ended with {status}");
    }

    /// Sets an environment variable for whatever is started from now on.
    pub fn set(&self, name: &str, value: &str) {
        self.variables.borrow_mut().push((name.into(), value.into()));
    }

    /// A path in the home folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    /// Writes a file in the home folder, and gives its full path.
    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> String {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path.display().to_string()
    }

    /// Writes a game's settings file, with these JSON fields in it.
    pub fn set_settings(&self, game: &str, fields: &str) {
        let file = format!(r#"{{"version": 1, "content": {{{fields}}}}}"#);
        self.write(&format!(".config/flagstone/{game}.json"), file);
    }

    /// The text of one of Flagstone's data files, such as `mines/results.jsonl`, if it exists.
    pub fn stored(&self, name: &str) -> Option<String> {
        fs::read_to_string(self.path(".local/share/flagstone").join(name)).ok()
    }

    pub fn clipboard(&self) -> Option<String> {
        self.output("xclip", &["-selection", "clipboard", "-out"])
    }

    pub fn set_clipboard(&self, text: &str) {
        // xclip stays behind to serve the text, and ends with the display.
        let mut xclip = self.command("xclip");
        let mut xclip =
            Process::spawn(xclip.args(["-selection", "clipboard"]).stdin(Stdio::piped()));
        xclip.0.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
        xclip.0.wait().unwrap();
        poll(|| self.clipboard().filter(|held| held == text)).expect("xclip holds the text");
    }

    /// The screen as it is now, in the XWD format.
    pub fn screen(&self) -> PathBuf {
        self.path("Xvfb_screen0")
    }

    /// The colour of a point of the screen, as `0xRRGGBB`.
    pub fn colour(&self, (x, y): (i32, i32)) -> u32 {
        let screen = fs::File::open(self.screen()).unwrap();
        let word = |offset: u32| {
            let mut bytes = [0; 4];
            screen.read_exact_at(&mut bytes, offset.into()).unwrap();
            bytes
        };
        let [header, row_bytes, colours] = [0, 48, 76].map(|at| u32::from_be_bytes(word(at)));
        let pixel = header + 12 * colours + y as u32 * row_bytes + 4 * x as u32;
        u32::from_ne_bytes(word(pixel)) & 0xff_ffff
    }

    /// What a program run on this desktop prints, if it succeeds.
    pub fn output(&self, program: &str, arguments: &[&str]) -> Option<String> {
        let output = self.command(program).args(arguments).stdout(Stdio::piped()).output();
        let output = output.unwrap_or_else(|error| panic!("{program}: {error}"));
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).into())
    }

    pub fn command(&self, program: &str) -> Command {
        command(program, &self.variables.borrow())
    }

    /// `FLAGSTONE_PROGRAM` names another program to test, such as an installed one.
    pub fn flagstone(&self) -> Command {
        let program = env::var("FLAGSTONE_PROGRAM");
        let mut command =
            self.command(program.as_deref().unwrap_or(env!("CARGO_BIN_EXE_flagstone")));
        command.current_dir(self.home.path());
        command
    }
}

fn command(program: &str, variables: &[(String, String)]) -> Command {
    let mut command = Command::new(program);
    command.env_clear().envs(variables.iter().cloned());
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    command
}

/// The X server, and the number of its display.
fn serve_display(
    screen: Screen,
    folder: &str,
    variables: &[(String, String)],
) -> (Process, String) {
    let (server, options) = match screen {
        Screen::Plain(size) => ("Xvfb", format!("-screen 0 {size} -fbdir .")),
        Screen::Touch => {
            fs::write(format!("{folder}/xorg.conf"), touch::configuration(folder)).unwrap();
            (touch::SERVER, "-config xorg.conf -configdir . -logfile xorg.log".into())
        }
    };
    let mut server = command(server, variables);
    server.current_dir(folder).args(["-displayfd", "1", "-noreset", "-nocursor"]);
    Process::serve(server.args(options.split(' ')))
}

fn bus_configuration(folder: &str) -> String {
    format!(
        r#"<busconfig>
             <type>session</type>
             <listen>unix:dir={folder}</listen>
             <servicedir>{folder}</servicedir>
             <policy context="default">
               <allow send_destination="*"/> <allow receive_sender="*"/> <allow own="*"/>
             </policy>
           </busconfig>"#
    )
}
