//! Drawing in units of one cell, and turning a drawing into a render node.

use std::f64::consts::{FRAC_PI_2, TAU};
use std::rc::Rc;

use gtk::prelude::*;
use gtk::{cairo, gdk, graphene, gsk, pango};

use super::lettering::Outline;
use crate::model::grid::Size;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colour([f64; 4]);

impl Colour {
    pub const WHITE: Self = Self::hex(0xffffff);
    pub const BLACK: Self = Self::hex(0x000000);

    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red as f64 / 255.0, green as f64 / 255.0, blue as f64 / 255.0, 1.0])
    }

    #[must_use]
    pub const fn faded(self, alpha: f64) -> Self {
        Self([self.0[0], self.0[1], self.0[2], alpha])
    }

    /// This colour moved `share` of the way to `other`.
    #[must_use]
    pub fn mixed(self, other: Self, share: f64) -> Self {
        Self(std::array::from_fn(|i| self.0[i] + (other.0[i] - self.0[i]) * share))
    }

    /// Red, green, blue and alpha, each from 0 to 1.
    pub const fn channels(self) -> [f64; 4] {
        self.0
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Theme {
    pub dark: bool,
    pub high_contrast: bool,
}

impl Theme {
    pub fn current() -> Self {
        let style = adw::StyleManager::default();
        Self { dark: style.is_dark(), high_contrast: style.is_high_contrast() }
    }

    /// The colour of the coach's marks and the keyboard's cursor.
    pub fn accent(self) -> Colour {
        Colour::hex(if self.dark { 0x78aeed } else { 0x1c71d8 })
    }
}

/// All that a drawing depends on, apart from what it shows.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Canvas {
    /// A cell's side in logical pixels.
    pub side: i32,
    pub theme: Theme,
    scale: i32,
    font: pango::FontDescription,
    software: bool,
}

impl Canvas {
    pub fn of(widget: &impl IsA<gtk::Widget>, side: i32) -> Self {
        let renderer = widget.native().and_then(|native| native.renderer());
        Self {
            side,
            theme: Theme::current(),
            scale: widget.scale_factor(),
            font: widget.pango_context().font_description().unwrap_or_default(),
            software: renderer.is_some_and(|renderer| renderer.is::<gsk::CairoRenderer>()),
        }
    }

    /// A pen whose origin is `margin` logical pixels in from that of `cr`.
    pub fn pen(&self, cr: &cairo::Context, margin: i32) -> Pen {
        cr.translate(margin.into(), margin.into());
        cr.scale(self.side.into(), self.side.into());
        cr.set_line_cap(cairo::LineCap::Round);
        cr.set_line_join(cairo::LineJoin::Round);
        Pen {
            cr: cr.clone(),
            theme: self.theme,
            pixel: 1.0 / f64::from(self.side * self.scale),
            margin: f64::from(margin) / f64::from(self.side),
            font: self.font.clone(),
        }
    }

    /// Rasterises a drawing of `size` cells and a margin, at the screen's own resolution.
    pub fn render(
        &self,
        size: Size,
        margin: i32,
        draw: impl FnOnce(&Pen),
    ) -> Option<gsk::RenderNode> {
        let [width, height] =
            [size.width, size.height].map(|n| i32::from(n) * self.side + 2 * margin);
        let (columns, rows) = (width * self.scale, height * self.scale);
        let image = cairo::ImageSurface::create(cairo::Format::ARgb32, columns, rows).ok()?;
        image.set_device_scale(self.scale.into(), self.scale.into());
        draw(&self.pen(&cairo::Context::new(&image).ok()?, margin));

        let bounds = graphene::Rect::new(0.0, 0.0, width as f32, height as f32);
        // The software renderer copies a texture each time it draws one; a GPU keeps textures.
        if self.software {
            let node = gsk::CairoNode::new(&bounds);
            let cr = node.draw_context();
            cr.set_source_surface(&image, 0.0, 0.0).and_then(|()| cr.paint()).ok()?;
            // The node copies the pixels if the image goes first.
            static IMAGE: cairo::UserDataKey<cairo::ImageSurface> = cairo::UserDataKey::new();
            cr.target().set_user_data(&IMAGE, Rc::new(image)).ok()?;
            return Some(node.upcast());
        }
        let format = match cfg!(target_endian = "little") {
            true => gdk::MemoryFormat::B8g8r8a8Premultiplied,
            false => gdk::MemoryFormat::A8r8g8b8Premultiplied,
        };
        let stride = image.stride() as usize;
        let bytes = glib::Bytes::from_owned(image.take_data().ok()?);
        let texture = gdk::MemoryTexture::new(columns, rows, format, &bytes, stride);
        Some(gsk::TextureNode::new(&texture, &bounds).upcast())
    }
}

/// Cairo, scaled so that a cell is one unit wide. Shapes add to the path until it is painted.
pub struct Pen {
    pub cr: cairo::Context,
    pub theme: Theme,
    /// The width of one of the screen's pixels.
    pub pixel: f64,
    /// How far a backdrop reaches beyond the cells.
    pub margin: f64,
    font: pango::FontDescription,
}

impl Pen {
    /// The nearest whole number of pixels, and at least one, so that an edge comes out sharp.
    pub fn snap(&self, length: f64) -> f64 {
        (length / self.pixel).round().max(1.0) * self.pixel
    }

    /// Draws with the origin moved, and undoes whatever `draw` does to the context.
    pub fn at(&self, x: f64, y: f64, draw: impl FnOnce(&Self)) {
        self.cr.save().ok();
        self.cr.translate(x, y);
        draw(self);
        self.cr.restore().ok();
    }

    pub fn rectangle(&self, x: f64, y: f64, width: f64, height: f64, radius: f64) -> &Self {
        let (left, right) = (x + radius, x + width - radius);
        let (top, bottom) = (y + radius, y + height - radius);
        self.cr.new_sub_path();
        for (turn, (x, y)) in
            (0..).zip([(right, bottom), (left, bottom), (left, top), (right, top)])
        {
            self.cr.arc(x, y, radius, f64::from(turn) * FRAC_PI_2, f64::from(turn + 1) * FRAC_PI_2);
        }
        self.cr.close_path();
        self
    }

    /// The cell's own square, drawn in by `inset` on every side.
    pub fn square(&self, inset: f64, radius: f64) -> &Self {
        self.rectangle(inset, inset, 1.0 - 2.0 * inset, 1.0 - 2.0 * inset, radius)
    }

    pub fn circle(&self, x: f64, y: f64, radius: f64) -> &Self {
        self.cr.new_sub_path();
        self.cr.arc(x, y, radius, 0.0, TAU);
        self
    }

    pub fn line(&self, points: &[(f64, f64)]) -> &Self {
        self.cr.new_sub_path();
        points.iter().for_each(|&(x, y)| self.cr.line_to(x, y));
        self
    }

    pub fn fill(&self, colour: Colour) {
        self.dip(colour);
        self.cr.fill().ok();
    }

    pub fn stroke(&self, width: f64, colour: Colour) {
        self.dip(colour);
        self.cr.set_line_width(width);
        self.cr.stroke().ok();
    }

    /// Bold text in the desktop's font, centred on a point as a digit would be.
    pub fn text(&self, text: &str, (x, y): (f64, f64), size: f64, colour: Colour) {
        let outlines = Outline::of(&self.font, text).zip(Outline::of(&self.font, "1"));
        let Some((outline, figure)) = outlines else { return };
        // Digits are sharp when their tops and their feet lie on the edges of pixels.
        let figure_height = -2.0 * figure.centre.1;
        let size = self.snap(size * figure_height) / figure_height;
        let start = |at: f64, centre: f64| ((at - centre * size) / self.pixel).round() * self.pixel;
        self.at(start(x, outline.centre.0), start(y, figure.centre.1), |pen| {
            outline.append_to(&pen.cr, size);
            pen.fill(colour);
        });
    }

    fn dip(&self, Colour([red, green, blue, alpha]): Colour) {
        self.cr.set_source_rgba(red, green, blue, alpha);
    }
}
