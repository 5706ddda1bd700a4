//! Turning a picture file into upright sRGB pixels, with the system's loaders.
//!
//! Everything here is slow, and runs off the main thread.

use std::cell::Cell;
use std::io::{self, Read};
use std::rc::Rc;

use gtk::gdk_pixbuf::prelude::*;
use gtk::gdk_pixbuf::{Colorspace, InterpType, Pixbuf, PixbufLoader};
use gtk::prelude::TextureExt;
use gtk::{gdk, gio};
use lcms2::{ColorSpaceSignature, Intent, PixelFormat, Profile, Transform};

use super::ending::Ending;
use crate::model::cancel::Cancel;
use crate::model::slide::{MAX_SIDE, MIN_SIDE};

const LIMIT_MEGAPIXELS: i64 = 250;
/// A picture is halved until it has no more pixels than this. JPEG decodes at such sizes directly.
const DECODED_PIXELS: i64 = 6_500_000;
/// Its shorter side is then brought down to this, which is also the size a drawing is rendered at.
const KEPT_SIDE: i32 = 1400;
/// No board is longer than this many times its breadth.
const LONGEST_SHAPE: i32 = (MAX_SIDE / MIN_SIDE) as i32;
const CHUNK_BYTES: u64 = 64 << 10;
/// What shows through where a picture is transparent.
const BACKDROP: u32 = 0x00f6_f5f4;
const STORED_QUALITY: &str = "95";

#[derive(Debug, thiserror::Error)]
pub enum PhotoError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("{}", tr!("a picture can have at most {limit} megapixels, and this one is {width}×{height}",
        limit = LIMIT_MEGAPIXELS, width = .0, height = .1))]
    TooLarge(i32, i32),
    #[error("{}", tr!("{format} pictures need a loader that is not installed, such as {package}",
        format = .format, package = .package))]
    NoLoader { format: &'static str, package: &'static str },
    #[error("{}", tr!("the file is damaged, or is not a picture"))]
    Unreadable,
}

type Refused = Rc<Cell<Option<(i32, i32)>>>;

/// Opaque pixels that can pass between threads, as a `Pixbuf` cannot.
#[derive(Clone, Debug)]
pub struct Photo {
    pixels: glib::Bytes,
    width: i32,
    height: i32,
    stride: i32,
}

impl Photo {
    pub fn read(mut source: impl Read, cancel: &Cancel) -> Result<Self, PhotoError> {
        let mut next_chunk = || {
            let mut chunk = Vec::new();
            source.by_ref().take(CHUNK_BYTES).read_to_end(&mut chunk).map(|_| chunk)
        };
        let mut chunk = next_chunk()?;
        if let Some(missing) = missing_loader(&chunk) {
            return Err(missing);
        }
        let (loader, refused) = size_limited_loader();
        let (mut fed, mut ending) = (Ok(()), Ending::of(&chunk));
        let wanted = || refused.get().is_none() && !cancel.is_cancelled();
        while fed.is_ok() && !chunk.is_empty() && wanted() {
            ending.watch(&chunk);
            fed = loader.write(&chunk).map_err(|_| PhotoError::Unreadable);
            fed = fed.and_then(|()| next_chunk().map(|next| chunk = next).map_err(Into::into));
        }
        let closed = loader.close().map_err(|_| PhotoError::Unreadable);
        if let Some((width, height)) = refused.get() {
            return Err(PhotoError::TooLarge(width, height));
        }
        fed.and(closed)?;
        let whole = loader.pixbuf().filter(|_| ending.was_seen());
        whole.and_then(|pixbuf| Self::develop(&pixbuf)).ok_or(PhotoError::Unreadable)
    }

    /// A picture that was pasted or dropped, which GTK has decoded already.
    pub fn from_texture(texture: &gdk::Texture) -> Result<Self, PhotoError> {
        let (width, height) = (texture.width(), texture.height());
        if is_too_large(width, height) {
            return Err(PhotoError::TooLarge(width, height));
        }
        let pixbuf = gdk::pixbuf_get_from_texture(texture);
        pixbuf.and_then(|pixbuf| Self::develop(&pixbuf)).ok_or(PhotoError::Unreadable)
    }

    fn develop(raw: &Pixbuf) -> Option<Self> {
        let upright = trimmed(&raw.apply_embedded_orientation()?)?;
        let (width, height) = (upright.width(), upright.height());
        let opaque = if upright.has_alpha() {
            let opaque = Pixbuf::new(Colorspace::Rgb, false, 8, width, height)?;
            opaque.fill(BACKDROP << 8);
            upright.composite(
                &opaque,
                0,
                0,
                width,
                height,
                0.,
                0.,
                1.,
                1.,
                InterpType::Nearest,
                255,
            );
            opaque
        } else {
            upright
        };
        let (mut pixels, stride) = (opaque.read_pixel_bytes().to_vec(), opaque.rowstride());
        if let Some(to_srgb) = raw.option("icc-profile").and_then(|profile| to_srgb(&profile)) {
            for row in pixels.chunks_mut(stride as usize) {
                to_srgb.transform_in_place(&mut row[..3 * width as usize]);
            }
        }
        Some(Self { pixels: glib::Bytes::from_owned(pixels), width, height, stride })
    }

    pub fn pixbuf(&self) -> Pixbuf {
        let Self { pixels, width, height, stride } = self;
        Pixbuf::from_bytes(pixels, Colorspace::Rgb, false, 8, *width, *height, *stride)
            .expect("the pixels came from a pixbuf")
    }

    /// A copy to keep, with none of the original's metadata.
    pub fn to_jpeg(&self) -> Result<Vec<u8>, glib::Error> {
        self.pixbuf().save_to_bufferv("jpeg", &[("quality", STORED_QUALITY)])
    }
}

fn pixels(width: i32, height: i32) -> i64 {
    i64::from(width) * i64::from(height)
}

fn is_too_large(width: i32, height: i32) -> bool {
    pixels(width, height) > LIMIT_MEGAPIXELS * 1_000_000
}

/// No more of a picture than any board can show.
fn trimmed(whole: &Pixbuf) -> Option<Pixbuf> {
    let shorter = whole.width().min(whole.height());
    let [width, height] =
        [whole.width(), whole.height()].map(|side| side.min(shorter * LONGEST_SHAPE));
    let middle = whole.new_subpixbuf(
        (whole.width() - width) / 2,
        (whole.height() - height) / 2,
        width,
        height,
    );
    let kept = |side: i32| side * KEPT_SIDE.min(shorter) / shorter;
    middle?.scale_simple(kept(width), kept(height), InterpType::Bilinear)
}

/// A loader, and where it notes the size of a picture that it refuses to decode.
fn size_limited_loader() -> (PixbufLoader, Refused) {
    let (loader, refused) = (PixbufLoader::new(), Rc::new(Cell::new(None)));
    let refusal = refused.clone();
    loader.connect_size_prepared(move |loader, mut width, mut height| {
        if loader.format().is_some_and(|format| format.is_scalable()) {
            let scale = f64::from(KEPT_SIDE) / (pixels(width, height).max(1) as f64).sqrt();
            [width, height] = [width, height].map(|side| (f64::from(side) * scale).ceil() as i32);
        } else if is_too_large(width, height) {
            refusal.set(Some((width, height)));
            (width, height) = (0, 0);
        }
        while pixels(width, height) > DECODED_PIXELS {
            (width, height) = (width - width / 2, height - height / 2);
        }
        loader.set_size(width, height);
    });
    (loader, refused)
}

/// The loaders for these formats are packaged apart from gdk-pixbuf.
fn missing_loader(start: &[u8]) -> Option<PhotoError> {
    let (kind, _) = gio::content_type_guess(None::<&str>, start);
    let (format, package) = match kind.as_str() {
        "image/webp" => ("WebP", "webp-pixbuf-loader"),
        "image/heif" => ("HEIF", "heif-gdk-pixbuf"),
        "image/avif" => ("AVIF", "libavif-gdk-pixbuf"),
        "image/svg+xml" => ("SVG", "librsvg2-common"),
        _ => return None,
    };
    let installed = Pixbuf::formats().iter().any(|format| format.mime_types().contains(&kind));
    (!installed).then_some(PhotoError::NoLoader { format, package })
}

/// The loaders have already turned grey and CMYK into RGB, so only an RGB profile still applies.
fn to_srgb(base64: &str) -> Option<Transform<u8, u8>> {
    let profile = Profile::new_icc(&glib::base64_decode(base64)).ok();
    let profile =
        profile.filter(|profile| profile.color_space() == ColorSpaceSignature::RgbData)?;
    let (format, srgb) = (PixelFormat::RGB_8, Profile::new_srgb());
    Transform::new(&profile, format, &srgb, format, Intent::Perceptual).ok()
}
