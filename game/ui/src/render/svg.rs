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
    /// `scale` counts the pixels in one of the SVG's units.
    pub fn new(source: &str, tint: Srgba, scale: Vec2, is_transposed: bool) -> Option<Self> {
        let view_box = source.split_once("viewBox=\"")?.1.split('"').next()?;
        let numbers: Vec<f32> =
            view_box.split_whitespace().filter_map(|number| number.parse().ok()).collect();
        let &[x, y, width, height] = numbers.as_slice() else { return None };
        let size = (vec2(width, height) * scale)
            .round()
            .clamp(Vec2::ONE, Vec2::splat(MAX_TEXTURE_SIDE_PIXELS))
            .as_uvec2();
        let colour = tint.with_alpha(1.0).to_hex();
        let start = format!(
            r#"<svg color="{colour}" width="{}" height="{}" preserveAspectRatio="none""#,
            size.x, size.y
        );
        let size = if is_transposed { size.yx() } else { size };
        Some(Self {
            text: source.replacen("<svg", &start, 1),
            size,
            is_transposed,
            bounds: rect(x, y, width, height),
        })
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
            let svg =
                SizedSvg::new(&Platform::read_asset(&name).unwrap(), Srgba::RED, Vec2::splat(0.5), false);
            let Some(Poll::Ready(Some(image))) = svg.map(|svg| svg.rasterise()) else {
                panic!("{name} is broken")
            };
            assert!(image.data.unwrap().chunks(4).any(|pixel| pixel[3] > 0), "{name} is blank");
        }
    }
}
