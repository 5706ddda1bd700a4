//! Text as people save and type it.

/// Decodes a text file. A byte-order mark is dropped, and stray bytes become U+FFFD.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}
