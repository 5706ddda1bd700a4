//! The pointer and the keyboard, through xdotool, and the clicks of an assistive tool.

use std::thread;
use std::time::Duration;

use super::accessible::{Node, State};
use super::{App, Cell};

/// With a button's own animation, this outlasts the coach's guard against double clicks.
const BETWEEN_PRESSES: Duration = Duration::from_millis(200);
const SEVERAL_FRAMES: Duration = Duration::from_millis(60);

#[derive(Clone, Copy, Debug)]
pub enum Button {
    Left = 1,
    Middle = 2,
    Right = 3,
}

/// Pointer movements and presses, which [`Mouse::send`] plays in one quick run.
#[must_use]
pub struct Mouse<'a> {
    app: &'a App,
    script: String,
}

impl Mouse<'_> {
    pub fn to(self, cell: Cell) -> Self {
        let point = self.app.centre_of(cell);
        self.at(point)
    }

    /// Moves to a point of the screen.
    pub fn at(self, (x, y): (i32, i32)) -> Self {
        self.then(&format!("mousemove {x} {y}"))
    }

    pub fn down(self, button: Button) -> Self {
        self.then(&format!("mousedown {}", button as u8))
    }

    pub fn up(self, button: Button) -> Self {
        self.then(&format!("mouseup {}", button as u8))
    }

    pub fn click(self, button: Button) -> Self {
        self.down(button).up(button)
    }

    /// Any other xdotool command, such as `keydown shift` or `click 5` for the wheel.
    pub fn then(self, command: &str) -> Self {
        Self { script: format!("{} {command}", self.script), ..self }
    }

    pub fn send(self) {
        self.app.xdotool(&self.script);
    }
}

impl App {
    pub fn mouse(&self) -> Mouse<'_> {
        Mouse { app: self, script: String::new() }
    }

    pub fn click(&self, cell: Cell) {
        self.mouse().to(cell).click(Button::Left).send();
    }

    pub fn right_click(&self, cell: Cell) {
        self.mouse().to(cell).click(Button::Right).send();
    }

    /// Presses keys in turn, such as `Right Right space ctrl+z`.
    pub fn keys(&self, keys: &str) {
        self.xdotool(&format!("key {keys}"));
    }

    pub fn type_text(&self, text: &str) {
        self.desktop.output("xdotool", &["type", text]).expect("xdotool types");
    }

    /// Waits for a button or switch of this name in any window, and activates it as an assistive
    /// tool would. It acts a moment later, so wait for its effect before sending other input.
    #[track_caller]
    pub fn press(&self, name: &str) {
        thread::sleep(BETWEEN_PRESSES);
        self.until(&format!("a button “{name}”"), || self.try_press(name));
    }

    /// Like [`Self::press`], if there is such a button now.
    pub fn try_press(&self, name: &str) -> bool {
        let usable = |node: &Node| node.role() != "label" && node.is(State::Sensitive);
        self.named(name).any(|node| usable(&node) && node.activate())
    }

    /// Presses `key` until the item of a menu or a dialog has the keyboard, and then Enter.
    #[track_caller]
    pub fn choose(&self, key: &str, item: &str) {
        self.expect_text(item);
        let mut before = self.focus();
        while !before.as_ref().is_some_and(|name| name.starts_with(item)) {
            self.keys(key);
            before =
                self.wait("the focus to move", || Some(self.focus()).filter(|now| *now != before));
        }
        self.keys("Return");
    }

    /// Opens a dialog by its key, and closes it with Escape.
    #[track_caller]
    pub fn visit_dialog(&self, keys: &str) {
        let windows = || self.desktop.bus.windows();
        let main = windows();
        self.keys(keys);
        self.until(keys, || windows().iter().any(|it| !main.contains(it) && it.is(State::Active)));
        self.keys("Escape");
        self.until("the dialog to close", || windows() == main && main[0].is(State::Active));
    }

    /// Like [`Self::expect_window`], for the dialogs that GTK 4.8 never calls active.
    #[track_caller]
    pub fn expect_dialog(&self, title: &str) {
        let focused = || self.desktop.output("xdotool", &["getwindowfocus", "getwindowname"]);
        self.until(title, || focused().is_some_and(|name| name.trim() == title));
    }

    /// Saves in the home folder, under the name that the file chooser with this title offers.
    #[track_caller]
    pub fn accept_chooser(&self, title: &str) {
        self.expect_dialog(title);
        self.until("the chooser to find its folder", || self.shows("flagstone-home-"));
        self.keys("Return");
    }

    /// Waits until the board has kept its place for a moment.
    pub fn settle(&self) {
        let mut last = self.board_area();
        self.until("the board to rest", || {
            thread::sleep(SEVERAL_FRAMES);
            let now = self.board_area();
            std::mem::replace(&mut last, now) == now
        });
    }

    /// Clicks with the pointer on whatever has this name in the window that has the keyboard.
    #[track_caller]
    pub fn click_on(&self, name: &str) {
        self.mouse().at(self.centre_of_named(name)).click(Button::Left).send();
    }

    #[track_caller]
    pub fn centre_of_named(&self, name: &str) -> (i32, i32) {
        self.wait(&format!("“{name}”"), || self.centre(self.named(name).next()))
    }

    /// Where a cell is on the screen.
    #[track_caller]
    pub fn centre_of(&self, cell: Cell) -> (i32, i32) {
        self.wait(&format!("the cell {cell:?}"), || self.centre(self.cell_node(cell)))
    }

    /// Asks the window manager for a size, and waits until the window has it.
    pub fn resize(&self, width: i32, height: i32) {
        let before = self.frame();
        self.xdotool(&format!("getactivewindow windowsize {width} {height} windowmove 0 0"));
        self.until("a new size", || self.frame().is_some_and(|frame| Some(frame) != before));
        self.settle();
    }

    #[track_caller]
    pub fn xdotool(&self, script: &str) -> String {
        let words: Vec<_> = script.split_whitespace().collect();
        self.desktop.output("xdotool", &words).unwrap_or_else(|| panic!("xdotool {script} failed"))
    }

    /// The left, top, width and height of the X window that has the keyboard.
    pub fn frame(&self) -> Option<[i32; 4]> {
        let query = ["getactivewindow", "getwindowgeometry", "--shell"];
        let answer = self.desktop.output("xdotool", &query)?;
        let field = |name| answer.lines().find_map(|line| line.strip_prefix(name)?.parse().ok());
        Some([field("X=")?, field("Y=")?, field("WIDTH=")?, field("HEIGHT=")?])
    }

    /// The left, top, width and height on the screen of the part of the board that is in view.
    pub fn board_area(&self) -> Option<[i32; 4]> {
        self.area(&self.any_cell()?.parent()?.parent()?)
    }

    pub fn width_of(&self, name: &str) -> Option<i32> {
        Some(self.named(name).next()?.extents()?.2)
    }

    fn centre(&self, node: Option<Node>) -> Option<(i32, i32)> {
        self.area(&node?).map(|[x, y, width, height]| (x + width / 2, y + height / 2))
    }

    /// Gives nothing while the widget is still finding its place.
    fn area(&self, node: &Node) -> Option<[i32; 4]> {
        let extents @ (x, y, width, height) = node.extents().filter(|extents| extents.2 > 0)?;
        let [left, top, outer_width, _] = self.frame()?;
        let window = self.desktop.bus.windows().into_iter().rfind(|it| it.is(State::Active))?;
        // The X window also holds a border to resize by, and counts device pixels.
        let (origin, _, window_width, _) = window.extents().filter(|extents| extents.2 > 0)?;
        // Later GTKs give the window that border too, and shift every widget back by it.
        let (inner_width, x, y) = (window_width + 2 * origin, x - origin, y - origin);
        let scale = outer_width / inner_width;
        let border = (outer_width - scale * inner_width) / 2;
        let [x, y, width, height] = [x, y, width, height].map(|length| scale * length);
        (node.extents() == Some(extents)).then_some([
            left + border + x,
            top + border + y,
            width,
            height,
        ])
    }
}
