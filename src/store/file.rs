//! Reading a game file that a player names.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

const LIMIT_MIB: u64 = 16;

/// The whole of a game file, or a refusal if it is past the limit.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    read_from(File::open(path)?)
}

/// Like [`read`], for a stream such as standard input.
pub fn read_from(source: impl Read) -> io::Result<Vec<u8>> {
    let limit = LIMIT_MIB << 20;
    let mut bytes = Vec::new();
    if source.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        let cause = tr!("a game file can be at most {limit} MiB", limit = LIMIT_MIB);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, cause));
    }
    Ok(bytes)
}
