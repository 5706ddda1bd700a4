//! A game as it is being played and recorded, and what is kept of it afterwards.

use serde::{Deserialize, Serialize};

use super::{Action, Board, Game, Input, Layout, Metrics, Mode, Outcome, Play, Replay, Step};

/// The pointer's path is recorded at most this often.
const MOTION_INTERVAL_MS: u32 = 25;

/// Where a game's board came from. Only games of one origin are compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    NoGuess,
    Classic,
    /// A file or the editor, so the player may have seen the mines.
    Prepared,
    /// A score that was imported.
    GnomeMines,
}

impl From<Mode> for Origin {
    fn from(mode: Mode) -> Self {
        match mode {
            Mode::NoGuess => Self::NoGuess,
            Mode::Classic => Self::Classic,
        }
    }
}

/// All that it takes to go on with a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub board: Board,
    pub origin: Origin,
    /// Absent until the first click. When present, it decides the board.
    pub layout: Option<Layout>,
    pub inputs: Vec<Input>,
    pub assisted: bool,
    pub clock_ms: u32,
}

impl Setup {
    pub fn new(board: Board, origin: Origin) -> Self {
        Self { board, origin, layout: None, inputs: Vec::new(), assisted: false, clock_ms: 0 }
    }

    pub fn prepared(layout: Layout) -> Self {
        Self { layout: Some(layout.clone()), ..Self::new(layout.board(), Origin::Prepared) }
    }

    /// A board that the player has met before, and so can set no record on.
    pub fn known(layout: Layout, origin: Origin) -> Self {
        Self { origin, assisted: true, ..Self::prepared(layout) }
    }
}

/// One line of the records.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameResult {
    pub board: Board,
    pub origin: Origin,
    /// `None` for a game that was abandoned.
    pub outcome: Option<Outcome>,
    pub assisted: bool,
    pub used_flags: bool,
    /// The game had ended once already, and went on after an undo.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub continued: bool,
    pub metrics: Metrics,
    /// Only imported scores have one.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub player: String,
}

impl GameResult {
    /// The time of a game that was won unaided.
    pub fn record_ms(&self) -> Option<u32> {
        (self.outcome == Some(Outcome::Won) && !self.assisted).then_some(self.metrics.time_ms)
    }
}

#[derive(Clone, Debug)]
pub struct Attempt {
    play: Play,
    origin: Origin,
    inputs: Vec<Input>,
    assisted: bool,
    continued: bool,
}

impl Attempt {
    pub fn new(setup: Setup) -> Self {
        let game = setup.layout.map_or_else(|| Game::new(setup.board), Game::with_layout);
        let mut attempt = Self {
            play: Play::new(game),
            origin: setup.origin,
            inputs: Vec::new(),
            assisted: setup.assisted,
            continued: false,
        };
        setup.inputs.iter().for_each(|&input| _ = attempt.advance(input));
        Self { inputs: setup.inputs, ..attempt }
    }

    pub fn play(&self) -> &Play {
        &self.play
    }

    pub fn game(&self) -> &Game {
        self.play.game()
    }

    pub fn origin(&self) -> Origin {
        self.origin
    }

    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    /// Between the first opened cell and the end.
    pub fn is_under_way(&self) -> bool {
        self.play.started_ms().is_some() && self.game().outcome().is_none()
    }

    /// Whether leaving now would give up a game that has no result yet.
    pub fn would_be_abandoned(&self) -> bool {
        self.is_under_way() && !self.continued
    }

    pub fn assist(&mut self) {
        self.assisted = true;
    }

    pub fn lay(&mut self, layout: Layout) {
        self.play.lay(layout);
    }

    pub fn feed(&mut self, input: Input) -> Step {
        let is_due = self.inputs.last().is_none_or(|last| input.ms >= last.ms + MOTION_INTERVAL_MS);
        if !matches!(input.action, Action::Motion(_)) || (is_due && self.is_under_way()) {
            self.inputs.push(input);
        }
        let step = self.advance(input);
        // Taking back a flag before the first click tells the player nothing.
        self.assisted |= input.action == Action::Undo && self.play.started_ms().is_some();
        step
    }

    fn advance(&mut self, input: Input) -> Step {
        self.continued |= input.action == Action::Undo && self.game().outcome().is_some();
        self.play.feed(input)
    }

    /// What to save, unless the game is over or there is nothing to come back to.
    pub fn unfinished(&self, clock_ms: u32) -> Option<Setup> {
        let game = self.game();
        (game.outcome().is_none() && (game.layout().is_some() || game.can_undo())).then(|| Setup {
            board: game.board(),
            origin: self.origin,
            layout: game.layout().cloned(),
            inputs: self.inputs.clone(),
            assisted: self.assisted,
            clock_ms,
        })
    }

    pub fn replay(&self) -> Option<Replay> {
        Some(Replay {
            layout: self.game().layout()?.clone(),
            mode: if self.origin == Origin::NoGuess { Mode::NoGuess } else { Mode::Classic },
            inputs: self.inputs.clone(),
            player: String::new(),
        })
    }

    pub fn result(&self) -> GameResult {
        GameResult {
            board: self.game().board(),
            origin: self.origin,
            outcome: self.game().outcome(),
            assisted: self.assisted,
            used_flags: self.play.used_flags(),
            continued: self.continued,
            metrics: Metrics::of(&self.play),
            player: String::new(),
        }
    }
}
