//! A running Flagstone: what it shows, and waiting for it to show something.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::fs::{self, File};
use std::process::ExitStatus;
use std::rc::Rc;
use std::{iter, thread};

use super::Desktop;
use super::accessible::{Node, State};
use super::process::{Process, poll};

/// Column and row, from 0 at the top left.
pub type Cell = (u8, u8);

const LOG: &str = "flagstone.log";
const FIRST_GTK_TO_ANNOUNCE: u32 = 14;

pub struct App {
    process: RefCell<Option<Process>>,
    pub desktop: Rc<Desktop>,
    /// Where each cell was last found, which saves reading every name again.
    known: RefCell<HashMap<Cell, Node>>,
    /// The widgets from the board up to its window, which saves looking at all the others.
    trail: RefCell<Vec<Node>>,
}

/// The visible widgets of all windows, in order.
#[derive(Default)]
struct Sight {
    cells: Vec<Node>,
    others: Vec<(String, Node)>,
}

impl Sight {
    fn add(&mut self, nodes: Vec<Node>) {
        for node in &nodes {
            let name = node.name();
            if parse_cell(&name).is_some() {
                return self.cells = nodes;
            }
            self.others.push((name, node.clone()));
            self.add(node.children());
        }
    }
}

fn parse_cell(name: &str) -> Option<(Cell, &str)> {
    let (row, rest) = name.strip_prefix("Row ")?.split_once(", column ")?;
    let (column, content) = rest.split_once(": ")?;
    Some(((column.parse::<u8>().ok()? - 1, row.parse::<u8>().ok()? - 1), content))
}

impl App {
    pub(super) fn start(desktop: &Rc<Desktop>, arguments: &[&str]) -> Self {
        let log = File::create(desktop.path(LOG)).unwrap();
        let process = Process::spawn(desktop.flagstone().args(arguments).stderr(log));
        let (known, trail) = Default::default();
        let app = Self { process: Some(process).into(), desktop: desktop.clone(), known, trail };
        app.until("a board", || app.any_cell().is_some());
        app.expect_window("Flagstone");
        // Weston sees only movements, so its pointer and X's first agree in a corner.
        app.xdotool("mousemove 1 1 mousemove 0 0");
        app
    }

    /// Waits until `look` finds something. `what` names it if the test fails.
    #[track_caller]
    pub fn wait<T>(&self, what: &str, mut look: impl FnMut() -> Option<T>) -> T {
        match poll(|| look().map(Some).or_else(|| self.has_ended().then_some(None))).flatten() {
            Some(found) => found,
            None if self.has_ended() => {
                panic!("Flagstone ended ({:?}) before {what}", self.ending())
            }
            None => panic!("waited in vain for {what}\n{:?}\n{}", self.texts(), self.board()),
        }
    }

    #[track_caller]
    pub fn until(&self, what: &str, mut holds: impl FnMut() -> bool) {
        self.wait(what, || holds().then_some(()));
    }

    /// Waits for a label or button whose name contains `part`, and gives the whole name.
    #[track_caller]
    pub fn expect_text(&self, part: &str) -> String {
        self.wait(&format!("“{part}”"), || {
            self.texts().into_iter().find(|text| text.contains(part))
        })
    }

    #[track_caller]
    pub fn expect_no_text(&self, part: &str) {
        self.until(&format!("“{part}” to go"), || !self.shows(part));
    }

    /// `content` is the end of the cell's name, such as `flagged` or `tile 7`.
    #[track_caller]
    pub fn expect_cell(&self, cell: Cell, content: &str) {
        let what = format!("{cell:?} to be “{content}”");
        self.until(&what, || self.cell(cell).is_some_and(|found| found == content));
    }

    /// Waits for the board drawn as in [`Self::board`]. Any white space divides the rows.
    #[track_caller]
    pub fn expect_board(&self, drawing: &str) {
        let drawing = drawing.split_whitespace().collect::<Vec<_>>().join("\n");
        self.until(&format!("the board\n{drawing}"), || self.board() == drawing);
    }

    /// Waits until the window with this title has the keyboard.
    #[track_caller]
    pub fn expect_window(&self, title: &str) {
        let has_keyboard = |window: &Node| window.is(State::Active) && window.name() == title;
        self.until(&format!("the window “{title}”"), || {
            self.desktop.bus.windows().iter().any(has_keyboard)
        });
    }

    /// The names of everything in sight but the cells.
    pub fn texts(&self) -> Vec<String> {
        self.look()
            .others
            .into_iter()
            .map(|other| other.0)
            .filter(|name| !name.is_empty())
            .collect()
    }

    pub fn shows(&self, part: &str) -> bool {
        self.texts().iter().any(|text| text.contains(part))
    }

    /// The name of the widget or cell that has the keyboard.
    pub fn focus(&self) -> Option<String> {
        let Sight { cells, others } = self.look();
        let mut nodes = others.into_iter().map(|other| other.1).chain(cells);
        nodes.rfind(|node| node.is(State::Focused)).map(|node| node.name())
    }

    /// Waits until a screen reader has been told `part`, on a GTK that can tell it anything.
    #[track_caller]
    pub fn expect_announcement(&self, part: &str) {
        let bus = &self.desktop.bus;
        if self.wait("GTK's version", || bus.gtk_minor_version()) >= FIRST_GTK_TO_ANNOUNCE {
            let heard = || bus.announcements().iter().any(|said| said.contains(part));
            self.until(&format!("“{part}” to be announced"), heard);
        }
    }

    pub fn window_count(&self) -> usize {
        self.desktop.bus.windows().len()
    }

    pub fn cell(&self, cell: Cell) -> Option<String> {
        Some(parse_cell(&self.cell_node(cell)?.name())?.1.to_owned())
    }

    /// What the coach has marked a cell as.
    pub fn description(&self, cell: Cell) -> String {
        self.cell_node(cell).map(|node| node.description()).unwrap_or_default()
    }

    /// The content of every cell that has a button.
    pub fn cells(&self) -> BTreeMap<Cell, String> {
        let named = |node: &Node| parse_cell(&node.name()).map(|(cell, text)| (cell, text.into()));
        self.cell_nodes().iter().filter_map(named).collect()
    }

    /// The board with a character for each cell: `#` covered, `F` flagged, `?`, `.` empty or the
    /// gap, `*` mine, `!` exploded, `W` wrong flag, `X` black, `O` white, and numbers in base 36.
    pub fn board(&self) -> String {
        let mut rows = BTreeMap::<u8, String>::new();
        for ((_, y), content) in self.cells() {
            rows.entry(y).or_default().push(symbol(&content));
        }
        rows.into_values().collect::<Vec<_>>().join("\n")
    }

    /// Quits with Ctrl+Q, and gives back the desktop for another launch.
    pub fn quit(self) -> Rc<Desktop> {
        self.keys("ctrl+q");
        let mut process = self.process.take().unwrap();
        let status = poll(|| process.0.try_wait().unwrap()).expect("Flagstone did not quit");
        assert!(status.success(), "Flagstone ended with {status}\n{}", self.log());
        self.desktop.clone()
    }

    /// Kills it with no warning, and gives back the desktop for another launch.
    pub fn kill(self) -> Rc<Desktop> {
        assert!(!self.has_ended(), "Flagstone had already ended\n{}", self.log());
        self.process.take().unwrap().0.kill().unwrap();
        self.desktop.clone()
    }

    pub fn id(&self) -> u32 {
        self.process.borrow().as_ref().unwrap().0.id()
    }

    /// The widgets with exactly this name, those of the newest window first.
    pub(super) fn named(&self, name: &str) -> impl Iterator<Item = Node> {
        self.look()
            .others
            .into_iter()
            .rev()
            .filter(move |other| other.0 == name)
            .map(|other| other.1)
    }

    pub(super) fn any_cell(&self) -> Option<Node> {
        self.cell_nodes().pop()
    }

    pub(super) fn cell_node(&self, cell: Cell) -> Option<Node> {
        let (nodes, mut known) = (self.cell_nodes(), self.known.borrow_mut());
        let last_seen = known.get(&cell).filter(|node| nodes.contains(node)).cloned();
        last_seen.into_iter().chain(nodes).find(|node| {
            let found = parse_cell(&node.name()).map(|(found, _)| found);
            known.extend(found.map(|found| (found, node.clone())));
            found == Some(cell)
        })
    }

    fn cell_nodes(&self) -> Vec<Node> {
        let mut trail = self.trail.borrow_mut();
        if trail.len() > 1 && trail.windows(2).all(|pair| pair[1].children().contains(&pair[0])) {
            return trail[0].children();
        }
        let (cells, windows) = (self.look().cells, self.desktop.bus.windows());
        let above = |node: &Node| node.parent().filter(|_| !windows.contains(node));
        *trail = iter::successors(cells.first().and_then(Node::parent), above).collect();
        cells
    }

    fn look(&self) -> Sight {
        let mut sight = Sight::default();
        sight.add(self.desktop.bus.windows());
        sight
    }

    fn has_ended(&self) -> bool {
        self.ending().is_some()
    }

    fn ending(&self) -> Option<ExitStatus> {
        self.process.borrow_mut().as_mut()?.0.try_wait().unwrap()
    }

    /// What it has written to standard error.
    pub fn log(&self) -> String {
        fs::read_to_string(self.desktop.path(LOG)).unwrap_or_default()
    }
}

impl Drop for App {
    /// A warning aborts the program, so one that still answers has given none.
    fn drop(&mut self) {
        if thread::panicking() {
            eprintln!("{}", self.log());
        } else if self.process.get_mut().is_some() {
            self.until("Flagstone to answer", || self.window_count() > 0);
        }
    }
}

fn symbol(content: &str) -> char {
    match content {
        "covered" => '#',
        "flagged" => 'F',
        "question mark" => '?',
        "empty" | "gap" => '.',
        "mine" => '*',
        "exploded mine" => '!',
        "wrong flag" => 'W',
        "black" => 'X',
        "white" => 'O',
        _ => {
            let number = content.trim_start_matches("tile ").parse().ok();
            number.and_then(|number| char::from_digit(number, 36)).unwrap_or('~')
        }
    }
}
