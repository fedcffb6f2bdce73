//! Turns a built-in SVG into pixels. A page has the browser do that, which is many times as fast as WASM.

use std::borrow::Cow;
use std::task::Poll;

use bevy::asset::RenderAssetUsages;
use bevy::color::Srgba;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use faracre_platform::{Backend, Platform};

use crate::geometry::rect;

/// Every graphics card takes a texture with sides of this many pixels.
const MAX_TEXTURE_SIDE_PIXELS: f32 = 4096.0;

/// Says how much of an SVG a raster holds, and how finely.
#[derive(Clone, Copy)]
pub struct Framing {
    /// Counts the pixels in one of the SVG's units, along each of its axes.
    pub scale: Vec2,
    /// The raster holds this part of the SVG, or else all of it.
    pub crop: Option<Rect>,
}

impl Framing {
    pub fn is_same_as(self, other: Self) -> bool {
        self.scale.distance(other.scale) < 0.002 && self.crop == other.crop
    }
}

/// An SVG that has been given its tint and its size in pixels.
pub struct SizedSvg {
    text: String,
    /// This is the size of the finished picture, after any transposing.
    size: UVec2,
    is_transposed: bool,
    /// Gives the picture's extent around its anchor, in the SVG's units.
    pub bounds: Rect,
}

/// `name` is that of a file in `assets/art`, or is a path that starts with `climates/`, or is itself an SVG.
pub fn svg_source(name: &str) -> Option<Cow<'_, str>> {
    match name {
        _ if name.starts_with("<svg") => Some(name.into()),
        _ if name.starts_with("climates/") => Platform::read_asset(&format!("{name}.svg")),
        _ => Platform::read_asset(&format!("art/{name}.svg")),
    }
}

impl SizedSvg {
    pub fn new(source: &str, tint: Srgba, framing: Framing, is_transposed: bool) -> Option<Self> {
        let (before, rest) = source.split_once("viewBox=\"")?;
        let (view_box, after) = rest.split_once('"')?;
        let numbers: Vec<f32> =
            view_box.split_whitespace().filter_map(|number| number.parse().ok()).collect();
        let &[x, y, width, height] = numbers.as_slice() else { return None };
        let bounds = framing.crop.unwrap_or(rect(x, y, width, height));
        let size = (bounds.size() * framing.scale)
            .round()
            .clamp(Vec2::ONE, Vec2::splat(MAX_TEXTURE_SIDE_PIXELS))
            .as_uvec2();
        let colour = tint.with_alpha(1.0).to_hex();
        let view_box = format!("{} {} {} {}", bounds.min.x, bounds.min.y, bounds.width(), bounds.height());
        let text = format!(
            r#"{before}viewBox="{view_box}" color="{colour}" width="{}" height="{}" preserveAspectRatio="none"{after}"#,
            size.x, size.y
        );
        Some(Self { text, size: if is_transposed { size.yx() } else { size }, is_transposed, bounds })
    }

    /// Gives `None` for a broken picture. In a page it is pending until the browser has parsed the SVG, so ask again.
    pub fn rasterise(&self) -> Poll<Option<Image>> {
        let extent = Extent3d { width: self.size.x, height: self.size.y, depth_or_array_layers: 1 };
        let image = |pixels| {
            Image::new(
                extent,
                TextureDimension::D2,
                pixels,
                TextureFormat::Rgba8UnormSrgb,
                RenderAssetUsages::RENDER_WORLD,
            )
        };
        self.pixels().map(|pixels| pixels.map(image))
    }

    #[cfg(target_family = "wasm")]
    fn pixels(&self) -> Poll<Option<Vec<u8>>> {
        match faracre_platform::browser::page::draw_picture(
            &self.text,
            self.size.x,
            self.size.y,
            self.is_transposed,
        ) {
            None => Poll::Pending,
            pixels => Poll::Ready(pixels.filter(|pixels| !pixels.is_empty())),
        }
    }

    #[cfg(not(target_family = "wasm"))]
    fn pixels(&self) -> Poll<Option<Vec<u8>>> {
        use resvg::tiny_skia::{Pixmap, Transform};
        let tree = resvg::usvg::Tree::from_str(&self.text, &default(), &default()).ok();
        Poll::Ready(tree.zip(Pixmap::new(self.size.x, self.size.y)).map(|(tree, mut pixmap)| {
            let transposed = Transform::from_row(0.0, 1.0, 1.0, 0.0, 0.0, 0.0);
            resvg::render(
                &tree,
                if self.is_transposed { transposed } else { default() },
                &mut pixmap.as_mut(),
            );
            pixmap.take_demultiplied()
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_picture_draws_something() {
        let mut files = [Platform::list_assets("art"), Platform::list_assets("climates")].concat();
        files.retain(|name| name.ends_with(".svg"));
        assert!(files.len() > 200);
        for name in files {
            let framing = Framing { scale: Vec2::splat(0.5), crop: None };
            let svg = SizedSvg::new(&Platform::read_asset(&name).unwrap(), Srgba::RED, framing, false);
            let Some(Poll::Ready(Some(image))) = svg.map(|svg| svg.rasterise()) else {
                panic!("{name} is broken")
            };
            assert!(image.data.unwrap().chunks(4).any(|pixel| pixel[3] > 0), "{name} is blank");
        }
    }

    #[test]
    fn a_cropped_picture_holds_only_that_part() {
        let halves = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10">
            <rect width="10" height="10" fill="blue"/><rect x="10" width="10" height="10" fill="currentColor"/></svg>"#;
        let framing = Framing { scale: Vec2::splat(2.0), crop: Some(rect(12.0, 0.0, 4.0, 10.0)) };
        let svg = SizedSvg::new(halves, Srgba::RED, framing, false).unwrap();
        let Poll::Ready(Some(image)) = svg.rasterise() else { panic!("the picture is broken") };
        assert_eq!((svg.bounds, image.size()), (rect(12.0, 0.0, 4.0, 10.0), uvec2(8, 20)));
        assert_eq!(image.data.unwrap(), [255, 0, 0, 255].repeat(8 * 20));
    }
}
