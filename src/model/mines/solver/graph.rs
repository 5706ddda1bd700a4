//! Every way to satisfy the numbers, as paths through a layered graph.
//!
//! Unknown cells that touch the same numbers form a group, and groups linked by numbers form a
//! component. A sweep takes a component's groups one at a time. A node is what the numbers met
//! and not yet finished still need, and an edge puts some mines in the next group. Arrangements
//! that leave the same needs share a node, so the graph grows with the length of a frontier and
//! is exponential only in its width.

use std::collections::HashMap;
use std::ops::Range;

use super::SolveError;
use super::knowledge::Knowledge;
use super::lattice::{Cell, Window, bits, window, window_at};
use crate::model::cancel::Cancel;

/// The budget: a graph may have this many edges, and its nodes this many counts in all.
pub const MOST_COUNTS: usize = 4_000_000;

/// What each unfinished number still needs, in a slot of four bits.
type Needs = u128;
const SLOT_BITS: u32 = 4;
pub const SLOTS: u32 = Needs::BITS / SLOT_BITS;

/// Up to this many nodes, scanning a layer is quicker than hashing.
const SHORT_LAYER: usize = 24;

#[derive(Clone, Debug)]
pub struct Group {
    pub cells: Range<usize>,
    pub edges: Range<usize>,
}

#[derive(Clone, Debug)]
pub struct Component {
    pub cells: Range<usize>,
    pub first: Node,
    pub last: Node,
}

#[derive(Clone, Copy, Debug)]
pub struct Node {
    /// The fewest and the most mines on a path to here.
    pub fewest: u16,
    pub most: u16,
    /// Where this node's counts begin: one for each number of mines.
    at: u32,
}

impl Node {
    pub fn counts(self) -> Range<usize> {
        self.at as usize..self.at as usize + usize::from(self.most - self.fewest) + 1
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub from: u32,
    pub to: u32,
    pub mines: u8,
}

/// A number that the sweep has met and not finished.
#[derive(Clone, Copy, Debug)]
struct Pending {
    number: Cell,
    shift: u32,
    /// Its cells that are in no group yet.
    room: u8,
}

/// Which pending number the sweep finishes next.
#[derive(Clone, Copy)]
enum Order {
    /// Follows a frontier along its length, as in real games.
    NearestEnd,
    /// Crosses an area of scattered numbers on an even front.
    FirstMet,
}

#[derive(Debug, Default)]
pub struct Graph {
    pub cells: Vec<Cell>,
    pub groups: Vec<Group>,
    pub components: Vec<Component>,
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    /// How many counts the nodes hold together.
    pub counts: usize,
    group_of: Vec<Option<u16>>,
    pending: Vec<Pending>,
    used_slots: u32,
    layer: Vec<Needs>,
    next_layer: Vec<Needs>,
    places: HashMap<Needs, usize>,
}

impl Graph {
    pub fn build(&mut self, knowledge: &Knowledge, cancel: &Cancel) -> Result<(), SolveError> {
        match self.build_in(Order::NearestEnd, knowledge, cancel) {
            Err(SolveError::OverBudget) => self.build_in(Order::FirstMet, knowledge, cancel),
            built => built,
        }
    }

    fn build_in(
        &mut self,
        order: Order,
        knowledge: &Knowledge,
        cancel: &Cancel,
    ) -> Result<(), SolveError> {
        self.cells.drain(..).for_each(|cell| self.group_of[cell] = None);
        self.group_of.resize(knowledge.lattice().area(), None);
        self.groups.clear();
        self.components.clear();
        self.nodes.clear();
        self.edges.clear();
        self.pending.clear();
        (self.counts, self.used_slots) = (0, 0);
        if knowledge.is_contradicted() {
            return Err(SolveError::Impossible);
        }
        for number in knowledge.frontier() {
            if knowledge.unknown_around(number).take(1).any(|cell| self.group_of[cell].is_none()) {
                self.sweep(order, knowledge, number, cancel)?;
            }
        }
        Ok(())
    }

    /// The group of an unknown cell, unless it touches no number.
    pub fn group_of(&self, cell: Cell) -> Option<usize> {
        self.group_of[cell].map(usize::from)
    }

    fn sweep(
        &mut self,
        order: Order,
        knowledge: &Knowledge,
        start: Cell,
        cancel: &Cancel,
    ) -> Result<(), SolveError> {
        let first_cell = self.cells.len();
        let first = Node { fewest: 0, most: 0, at: self.counts as u32 };
        self.nodes.push(first);
        self.counts += 1;
        self.layer.clear();
        self.layer.push(0);
        let mut next = Some(start);
        while let Some(number) = next {
            if cancel.is_cancelled() {
                return Err(SolveError::Cancelled);
            }
            self.finish(knowledge, number)?;
            let pending = match order {
                Order::NearestEnd => self.pending.iter().min_by_key(|pending| pending.room),
                Order::FirstMet => self.pending.first(),
            };
            next = pending.map(|pending| pending.number);
        }
        let last = self.nodes[self.nodes.len() - 1];
        self.components.push(Component { cells: first_cell..self.cells.len(), first, last });
        Ok(())
    }

    /// Adds the remaining groups around a number.
    fn finish(&mut self, knowledge: &Knowledge, number: Cell) -> Result<(), SolveError> {
        let mut cells: [(Cell, Window); 8] = Default::default();
        let mut count = 0;
        for place in bits(window(knowledge[number].unknown)) {
            let cell = knowledge.lattice().in_window(number, place);
            if self.group_of[cell].is_none() {
                cells[count] = (cell, window_at(place, knowledge[cell].numbers));
                count += 1;
            }
        }
        for (index, &(leader, numbers)) in cells[..count].iter().enumerate() {
            if self.group_of[leader].is_some() {
                continue;
            }
            let (first_cell, first_edge) = (self.cells.len(), self.edges.len());
            for &(cell, _) in cells[index..count].iter().filter(|cell| cell.1 == numbers) {
                self.group_of[cell] = Some(self.groups.len() as u16);
                self.cells.push(cell);
            }
            self.add_layer(knowledge, leader, (self.cells.len() - first_cell) as u8)?;
            let (cells, edges) = (first_cell..self.cells.len(), first_edge..self.edges.len());
            self.groups.push(Group { cells, edges });
        }
        Ok(())
    }

    /// Extends every path by the group of `size` cells that `leader` is in.
    fn add_layer(
        &mut self,
        knowledge: &Knowledge,
        leader: Cell,
        size: u8,
    ) -> Result<(), SolveError> {
        let (mut new_needs, mut one_each, mut freed_slots) = (0, 0, 0);
        let mut touched = [(0, 0); 8];
        let mut count = 0;
        for number in knowledge.numbers_around(leader) {
            let index = match self.pending.iter().position(|pending| pending.number == number) {
                Some(index) => index,
                None => {
                    new_needs |= self.meet(knowledge, number)?;
                    self.pending.len() - 1
                }
            };
            self.pending[index].room -= size;
            let Pending { shift, room, .. } = self.pending[index];
            if room == 0 {
                self.pending.remove(index);
                freed_slots |= 1 << (shift / SLOT_BITS);
            }
            one_each |= 1 << shift;
            touched[count] = (shift, room);
            count += 1;
        }
        self.used_slots &= !freed_slots;

        let (start, next_start) = (self.nodes.len() - self.layer.len(), self.nodes.len());
        self.next_layer.clear();
        for index in 0..self.layer.len() {
            let needs = self.layer[index] | new_needs;
            let (mut fewest, mut most) = (0, size);
            for &(shift, room) in &touched[..count] {
                let need = (needs >> shift) as u8 & 0xf;
                (fewest, most) = (fewest.max(need.saturating_sub(room)), most.min(need));
            }
            let from = self.nodes[start + index];
            for mines in fewest..most + 1 {
                let to = next_start + self.place(needs - one_each * Needs::from(mines));
                let (fewest, most) = (from.fewest + u16::from(mines), from.most + u16::from(mines));
                match self.nodes.get_mut(to) {
                    Some(to) => (to.fewest, to.most) = (to.fewest.min(fewest), to.most.max(most)),
                    None => self.nodes.push(Node { fewest, most, at: 0 }),
                }
                self.edges.push(Edge { from: (start + index) as u32, to: to as u32, mines });
            }
            if self.edges.len() > MOST_COUNTS {
                return Err(SolveError::OverBudget);
            }
        }
        for node in &mut self.nodes[next_start..] {
            node.at = self.counts as u32;
            self.counts = node.counts().end;
            if self.counts > MOST_COUNTS {
                return Err(SolveError::OverBudget);
            }
        }
        std::mem::swap(&mut self.layer, &mut self.next_layer);
        if self.layer.is_empty() { Err(SolveError::Impossible) } else { Ok(()) }
    }

    /// Gives a number a slot, and returns its need in that slot.
    fn meet(&mut self, knowledge: &Knowledge, number: Cell) -> Result<Needs, SolveError> {
        let (square, slot) = (knowledge[number], self.used_slots.trailing_ones());
        if !(0..=square.room()).contains(&square.need) {
            return Err(SolveError::Impossible);
        } else if slot == SLOTS {
            return Err(SolveError::OverBudget);
        }
        self.used_slots |= 1 << slot;
        self.pending.push(Pending { number, shift: slot * SLOT_BITS, room: square.room() as u8 });
        Ok((square.need as Needs) << (slot * SLOT_BITS))
    }

    /// Where `needs` stands in the next layer, which it joins if it is new.
    fn place(&mut self, needs: Needs) -> usize {
        let end = self.next_layer.len();
        let place = if end < SHORT_LAYER {
            self.next_layer.iter().position(|&other| other == needs).unwrap_or(end)
        } else {
            *self.places.entry(needs).or_insert(end)
        };
        if place == end {
            self.next_layer.push(needs);
            if end + 1 == SHORT_LAYER {
                self.places.clear();
                self.places.extend(self.next_layer.iter().copied().zip(0..));
            }
        }
        place
    }
}
