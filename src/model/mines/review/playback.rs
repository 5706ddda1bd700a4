//! Moving about in a replay. A step is an input that changed the board.

use std::sync::Arc;

use crate::model::mines::{Input, Origin, Play, Replay, Setup};

#[derive(Clone, Debug)]
pub struct Playback {
    replay: Arc<Replay>,
    /// Each step's place among the inputs.
    steps: Vec<usize>,
    /// When the game's clock started, in the inputs' own time.
    started_ms: u32,
    end: Play,
    play: Play,
    fed: usize,
}

impl Playback {
    pub fn new(replay: Replay) -> Self {
        let mut end = replay.beginning();
        let inputs = replay.inputs.iter().enumerate();
        let steps = inputs
            .filter(|(_, input)| !end.feed(**input).changed.is_empty())
            .map(|step| step.0)
            .collect();
        Self {
            play: replay.beginning(),
            replay: Arc::new(replay),
            steps,
            started_ms: end.started_ms().unwrap_or(0),
            end,
            fed: 0,
        }
    }

    pub fn replay(&self) -> &Arc<Replay> {
        &self.replay
    }

    /// The game where the last seek left it.
    pub fn play(&self) -> &Play {
        &self.play
    }

    pub fn end(&self) -> &Play {
        &self.end
    }

    /// The game's clock at each step.
    pub fn times(&self) -> Vec<u32> {
        self.steps.iter().map(|&place| self.clock_at(self.replay.inputs[place])).collect()
    }

    /// Goes to where so many steps are done, then follows the pointer up to `ms` on the clock.
    pub fn seek(&mut self, done: usize, ms: u32) {
        let from = done.min(self.steps.len()).checked_sub(1).map_or(0, |last| self.steps[last] + 1);
        let to = self.steps.get(done).copied().unwrap_or(self.replay.inputs.len());
        let wanted =
            from + self.replay.inputs[from..to].partition_point(|&input| self.clock_at(input) < ms);
        if wanted < self.fed {
            (self.play, self.fed) = (self.replay.beginning(), 0);
        }
        for &input in &self.replay.inputs[self.fed..wanted] {
            self.play.feed(input);
        }
        self.fed = wanted;
    }

    /// An assisted game that goes on from the last seek.
    pub fn continuation(&self, origin: Origin) -> Setup {
        let on_clock = |&input: &Input| Input { ms: self.clock_at(input), ..input };
        let inputs: Vec<_> = self.replay.inputs[..self.fed].iter().map(on_clock).collect();
        let clock_ms = inputs.last().map_or(0, |input| input.ms);
        Setup { inputs, clock_ms, ..Setup::known(self.replay.layout.clone(), origin) }
    }

    fn clock_at(&self, input: Input) -> u32 {
        input.ms.saturating_sub(self.started_ms)
    }
}
