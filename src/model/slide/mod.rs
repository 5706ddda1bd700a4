//! Slide: the sliding picture puzzle.
