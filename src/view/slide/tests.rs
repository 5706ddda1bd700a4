//! Pictures, from bytes to tiles. None of this needs a display.

use std::path::{Path, PathBuf};

use gtk::gdk_pixbuf::{Colorspace, Pixbuf};

use super::artwork::{self, Artwork, Prints};
use super::photo::{Photo, PhotoError};
use crate::model::cancel::Cancel;
use crate::model::grid::{Pos, Size};

const RED: [u8; 3] = [200, 40, 40];
const GREEN: [u8; 3] = [40, 160, 60];
const BLUE: [u8; 3] = [40, 60, 200];
const YELLOW: [u8; 3] = [230, 220, 60];

fn read(bytes: &[u8]) -> Result<Photo, PhotoError> {
    Photo::read(bytes, &Cancel::default())
}

fn hang(photo: &Photo) -> Artwork {
    Prints::of(photo).unwrap().into()
}

fn open(path: &Path) -> Artwork {
    hang(&read(&std::fs::read(path).unwrap()).unwrap())
}

/// A file of equal upright stripes.
fn striped(format: &str, width: i32, height: i32, stripes: &[[u8; 3]]) -> Vec<u8> {
    let picture = Pixbuf::new(Colorspace::Rgb, false, 8, width, height).unwrap();
    let wide = width / stripes.len() as i32;
    for (at, &[red, green, blue]) in (0..).zip(stripes) {
        let stripe = picture.new_subpixbuf(at * wide, 0, wide, height);
        stripe.unwrap().fill(u32::from_be_bytes([red, green, blue, 0]));
    }
    picture.save_to_bufferv(format, &[]).unwrap()
}

/// The colour in the middle of each tile.
fn colours(artwork: &Artwork, size: Size) -> Vec<[u8; 3]> {
    let middle = |tile: &[u8]| artwork::colours(tile).nth(10 * 20 + 10).unwrap();
    size.positions().map(|home| middle(&artwork.tile(size, home, 20).unwrap())).collect()
}

fn assert_close(found: &[[u8; 3]], expected: &[[u8; 3]], what: &str) {
    let close =
        found.as_flattened().iter().zip(expected.as_flattened()).all(|(a, b)| a.abs_diff(*b) <= 6);
    assert!(close, "{what}: {found:?} is not {expected:?}");
}

#[test]
fn any_shape_is_cropped_to_its_middle() {
    let stripes = [RED, GREEN, BLUE, YELLOW];
    let artwork = hang(&read(&striped("png", 400, 200, &stripes)).unwrap());
    assert_close(&colours(&artwork, Size::new(2, 2)), &[GREEN, BLUE, GREEN, BLUE], "square");
    assert_close(&colours(&artwork, Size::new(4, 2)), &[stripes, stripes].concat(), "wide");
    for (width, height) in [(1, 1), (30_000, 1), (1, 30_000), (3000, 2400)] {
        let photo = read(&striped("png", width, height, &[RED])).unwrap();
        let copy = hang(&read(&photo.to_jpeg().unwrap()).unwrap());
        assert_close(&colours(&copy, Size::new(2, 10)), &[RED; 20], "extreme");
    }
}

#[test]
fn a_camera_s_orientation_survives_decoding_at_a_reduced_size() {
    let turned_clockwise =
        b"\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let mut file = striped("jpeg", 3202, 2401, &[RED, BLUE]);
    file.splice(2..2, *turned_clockwise);
    let artwork = hang(&read(&file).unwrap());
    assert_close(&colours(&artwork, Size::new(2, 2)), &[RED, RED, BLUE, BLUE], "turned");
}

#[test]
fn only_tiles_that_look_alike_need_numbers() {
    let (size, stripes) = (Size::new(3, 2), [RED, GREEN, BLUE]);
    let artwork = hang(&read(&striped("png", 300, 200, &stripes)).unwrap());
    let numbered: Vec<_> = size.positions().map(|home| artwork.has_lookalike(size, home)).collect();
    // The blue tile's twin is the one that makes way for the gap.
    assert_eq!(numbered, [true, true, false, true, true, false]);
}

#[test]
fn every_tile_of_the_built_in_pictures_is_recognisable() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("resources/pictures");
    for file in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let artwork = open(&file);
        for size in [3, 4, 5, 6].map(|side| Size::new(side, side)) {
            let alike: Vec<Pos> =
                size.positions().filter(|&at| artwork.has_lookalike(size, at)).collect();
            assert_eq!(alike, [], "{file:?} at {size}");
        }
    }
}

#[test]
fn broken_and_oversized_pictures_are_refused() {
    for format in ["png", "jpeg"] {
        let whole = striped(format, 800, 800, &[RED, GREEN, BLUE, YELLOW]);
        for broken in [&[][..], b"not a picture", &whole[..40], &whole[..whole.len() / 2]] {
            assert!(
                matches!(read(broken), Err(PhotoError::Unreadable)),
                "{format} {}",
                broken.len()
            );
        }
    }
    let mut huge = striped("jpeg", 16, 16, &[RED]);
    let frame = huge.windows(2).position(|marker| marker == b"\xff\xc0").unwrap();
    huge[frame + 5..frame + 9].copy_from_slice(&[0x4e, 0x20, 0x4e, 0x20]);
    assert_eq!(
        read(&huge).unwrap_err().to_string(),
        "a picture can have at most 250 megapixels, and this one is 20000×20000"
    );
}

#[test]
#[ignore = "needs FLAGSTONE_SAMPLES"]
fn photos_from_cameras_and_editors_show_upright_and_true() {
    let folder = PathBuf::from(std::env::var_os("FLAGSTONE_SAMPLES").unwrap()).join("slide/photos");
    for file in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let name = file.file_name().unwrap().to_str().unwrap();
        let found = colours(&open(&file), Size::new(2, 2));
        let expected = match name {
            "exif3.jpg" => [YELLOW, BLUE, GREEN, RED],
            "exif6.jpg" => [BLUE, RED, YELLOW, GREEN],
            "exif8.jpg" => [GREEN, YELLOW, RED, BLUE],
            "grey.jpg" => [74, 127, 66, 211].map(|grey| [grey; 3]),
            "alpha.png" => [RED, GREEN, BLUE, YELLOW].map(|colour| colour.map(|c| c / 2 + 122)),
            _ => [RED, GREEN, BLUE, YELLOW],
        };
        assert_close(&found, &expected, name);
    }
}
