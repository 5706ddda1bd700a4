//! The transposition table, which all of a search's threads share.
//!
//! An entry is one atomic word, so it is never read half written and needs no lock. Proven scores
//! are stored as counted from their own position.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::cells::Cell;
use super::score::Score;

/// What a search learned about a position.
#[derive(Clone, Copy)]
pub struct Entry {
    pub best: Cell,
    pub score: Score,
    pub depth: i32,
    /// The true score is no lower.
    pub at_least: bool,
    /// The true score is no higher.
    pub at_most: bool,
}

impl Entry {
    /// Whether deeper search cannot change the winner.
    #[inline]
    pub fn is_proof(&self) -> bool {
        self.at_least && self.score.is_win() || self.at_most && self.score.is_loss()
    }
}

/// A run of bits in an entry's word.
#[derive(Clone, Copy)]
struct Field {
    shift: u32,
    bits: u32,
}

impl Field {
    const fn then(self, bits: u32) -> Self {
        Self { shift: self.shift + self.bits, bits }
    }

    #[inline]
    const fn pack(self, value: u64) -> u64 {
        (value & ((1 << self.bits) - 1)) << self.shift
    }

    #[inline]
    const fn read(self, word: u64) -> u64 {
        word >> self.shift & ((1 << self.bits) - 1)
    }
}

const CHECK: Field = Field { shift: 0, bits: 24 };
const BEST: Field = CHECK.then(Cell::BITS);
const SCORE: Field = BEST.then(i16::BITS);
const DEPTH: Field = SCORE.then(10);
const AT_LEAST: Field = DEPTH.then(1);
const AT_MOST: Field = AT_LEAST.then(1);
const AGE: Field = AT_MOST.then(3);

pub const MAX_DEPTH: i32 = (1 << DEPTH.bits) - 1;

#[repr(align(16))]
struct Bucket([AtomicU64; 2]);

pub struct Table {
    buckets: Box<[Bucket]>,
    age: u64,
}

impl Table {
    /// The memory comes zeroed from the system, so pages cost nothing until they are used.
    pub fn new(bytes: usize) -> Self {
        let buckets = Box::new_zeroed_slice((bytes / size_of::<Bucket>()).max(1));
        // SAFETY: a bucket holds only atomic integers, for which zero is a valid value.
        Self { buckets: unsafe { buckets.assume_init() }, age: 0 }
    }

    /// Marks everything stored so far as the first to be replaced.
    pub fn grow_older(&mut self) {
        self.age = (self.age + 1) % (1 << AGE.bits);
    }

    #[inline]
    fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[((u128::from(key) * self.buckets.len() as u128) >> u64::BITS) as usize]
    }

    /// Starts loading an entry that will be wanted soon.
    #[inline]
    pub fn prefetch(&self, key: u64) {
        let _bucket = std::ptr::from_ref(self.bucket(key));
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 processor has SSE, and the pointer comes from a reference.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch(_bucket.cast(), _MM_HINT_T0);
        }
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Entry> {
        let mut words = self.bucket(key).0.iter().map(|slot| slot.load(Relaxed));
        words.find(|&word| CHECK.read(word ^ key) == 0 && word != 0).map(|word| Entry {
            best: Cell::new(BEST.read(word) as usize),
            score: Score((SCORE.read(word) as i16).into()),
            depth: DEPTH.read(word) as i32,
            at_least: AT_LEAST.read(word) != 0,
            at_most: AT_MOST.read(word) != 0,
        })
    }

    /// Replaces the position's own entry, or else an old or shallow one.
    #[inline]
    pub fn put(&self, key: u64, entry: Entry) {
        let worth = |slot: &AtomicU64| {
            let word = slot.load(Relaxed);
            (CHECK.read(word ^ key) != 0, AGE.read(word) == self.age, DEPTH.read(word))
        };
        let [first, second] = &self.bucket(key).0;
        let slot = if worth(first) <= worth(second) { first } else { second };
        let word = CHECK.pack(key)
            | BEST.pack(entry.best.index() as u64)
            | SCORE.pack(entry.score.0 as u64)
            | DEPTH.pack(entry.depth.clamp(0, MAX_DEPTH) as u64)
            | AT_LEAST.pack(entry.at_least.into())
            | AT_MOST.pack(entry.at_most.into())
            | AGE.pack(self.age);
        slot.store(word, Relaxed);
    }
}
