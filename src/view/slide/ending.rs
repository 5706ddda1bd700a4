//! Noticing that a PNG or JPEG file was cut short.
//!
//! Their loaders accept such a file without a word, and leave the rest of the picture unpainted.

#[derive(Clone, Copy, PartialEq, Eq)]
enum Awaited {
    Nothing,
    PngEnd,
    JpegEnd,
}

pub struct Ending {
    awaited: Awaited,
    recent: [u8; 4],
    /// What is left of a JPEG segment, which may hold a thumbnail with an end of its own.
    skip: u16,
}

impl Ending {
    pub fn of(start: &[u8]) -> Self {
        let awaited = match start {
            [0x89, b'P', b'N', b'G', ..] => Awaited::PngEnd,
            [0xff, 0xd8, ..] => Awaited::JpegEnd,
            _ => Awaited::Nothing,
        };
        Self { awaited, recent: [0; 4], skip: 0 }
    }

    pub fn was_seen(&self) -> bool {
        self.awaited == Awaited::Nothing
    }

    pub fn watch(&mut self, chunk: &[u8]) {
        for &byte in chunk {
            if self.skip > 0 {
                self.skip -= 1;
                continue;
            }
            self.recent = [self.recent[1], self.recent[2], self.recent[3], byte];
            match (self.awaited, self.recent) {
                (Awaited::Nothing, _) => return,
                (Awaited::JpegEnd, [0xff, 0xc0..=0xcf | 0xda..=0xfe, high, low]) => {
                    self.skip = u16::from_be_bytes([high, low]).saturating_sub(2);
                    self.recent = [0; 4];
                }
                (Awaited::JpegEnd, [.., 0xff, 0xd9])
                | (Awaited::PngEnd, [b'I', b'E', b'N', b'D']) => {
                    self.awaited = Awaited::Nothing;
                }
                _ => {}
            }
        }
    }
}
