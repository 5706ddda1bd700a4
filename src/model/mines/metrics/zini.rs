//! Greedy ZiNi: an estimate of the clicks that clear a board whose mines are known.
//!
//! A cell's *gain* is the tasks that opening and chording it would do, less the clicks that takes.
//! The greatest gain is taken while it is not negative; otherwise the first task left is clicked.
//! Ties go to the first cell, column by column.
//!
//! A gain rises only when its cell opens or a neighbour is flagged, and is queued again then. So
//! the queue never understates a gain, and an entry that is still true when popped is the best.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Tasks;
use crate::model::grid::{Grid, Pos};
use crate::model::mines::Layout;

pub fn zini(layout: &Layout) -> u32 {
    let size = layout.size();
    let tasks = Tasks::of(layout);
    let mut sweep = Sweep {
        layout,
        tasks: &tasks,
        done: Grid::filled(size, false),
        queue: BinaryHeap::new(),
        clicks: 0,
    };
    size.positions().for_each(|pos| sweep.enqueue(pos));
    for pos in (0..size.width).flat_map(|x| (0..size.height).map(move |y| Pos::new(x, y))) {
        while let Some(best) = sweep.best() {
            sweep.chord(best);
        }
        if tasks.at[pos].is_some() {
            sweep.click(pos);
        }
    }
    sweep.clicks
}

struct Sweep<'a> {
    layout: &'a Layout,
    tasks: &'a Tasks,
    /// Open if safe, flagged if a mine.
    done: Grid<bool>,
    /// `Pos` orders by column first, as ties need.
    queue: BinaryHeap<(u32, Reverse<Pos>)>,
    clicks: u32,
}

impl Sweep<'_> {
    /// `None` where it is negative.
    fn gain(&self, pos: Pos) -> Option<u32> {
        self.layout.number(pos)?;
        let mut cost = 1 + u32::from(!self.done[pos]);
        let (mut tasks, mut count) = ([0; 9], 0);
        for near in self.layout.size().neighbours(pos).chain([pos]).filter(|&p| !self.done[p]) {
            cost += u32::from(self.layout.is_mine(near));
            if let Some(task) = self.tasks.at[near].filter(|task| !tasks[..count].contains(task)) {
                tasks[count] = task;
                count += 1;
            }
        }
        (count as u32).checked_sub(cost)
    }

    fn enqueue(&mut self, pos: Pos) {
        self.queue.extend(self.gain(pos).map(|gain| (gain, Reverse(pos))));
    }

    fn best(&mut self) -> Option<Pos> {
        loop {
            let (gain, Reverse(pos)) = self.queue.pop()?;
            if self.gain(pos) == Some(gain) {
                return Some(pos);
            }
            self.enqueue(pos);
        }
    }

    fn chord(&mut self, pos: Pos) {
        let size = self.layout.size();
        self.click(pos);
        for near in size.neighbours(pos) {
            if !self.layout.is_mine(near) {
                self.open(near);
            } else if !std::mem::replace(&mut self.done[near], true) {
                self.clicks += 1;
                size.neighbours(near).for_each(|helped| self.enqueue(helped));
            }
        }
        self.clicks += 1;
    }

    fn click(&mut self, pos: Pos) {
        self.clicks += u32::from(!self.done[pos]);
        self.open(pos);
    }

    fn open(&mut self, pos: Pos) {
        let mut waiting = vec![pos];
        while let Some(pos) = waiting.pop() {
            if std::mem::replace(&mut self.done[pos], true) {
                continue;
            }
            match self.layout.number(pos) {
                Some(0) => waiting.extend(self.layout.size().neighbours(pos)),
                _ => self.enqueue(pos),
            }
        }
    }
}
