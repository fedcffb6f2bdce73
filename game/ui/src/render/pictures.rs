//! Rasterises the built-in SVGs at the size that the screen shows them, so they are sharp at any resolution.

use bevy::asset::RenderAssetUsages;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use include_dir::{Dir, include_dir};
use resvg::{tiny_skia, usvg};

use crate::draw::Picture;
use crate::layout::rect;

static SVG_FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/art");

/// Every graphics card takes a texture with sides of this many pixels.
const MAX_TEXTURE_SIDE_PIXELS: f32 = 4096.0;

#[derive(Clone)]
pub struct RasterisedPicture {
    pub image: Handle<Image>,
    /// Gives the picture's extent around its anchor, in the SVG's units.
    pub bounds: Rect,
}

#[derive(Resource, Default)]
pub struct PictureCache {
    /// Counts the screen's pixels in one unit of the board.
    density: f32,
    rasters: HashMap<(String, [u8; 4], u32), Option<RasterisedPicture>>,
}

impl PictureCache {
    pub fn pixel_density(&self) -> f32 {
        self.density
    }

    pub fn set_pixel_density(&mut self, density: f32) {
        *self = Self { density, ..default() };
    }

    pub fn get_or_rasterise(
        &mut self,
        picture: &Picture,
        images: &mut Assets<Image>,
    ) -> Option<RasterisedPicture> {
        let key = (picture.name.to_string(), picture.tint.to_u8_array(), picture.scale.to_bits());
        let draw = || {
            let drawn = rasterise(&picture.name, picture.tint, picture.scale * self.density);
            let (image, bounds) = drawn.or_else(|| {
                error!("the picture {} is missing or broken", picture.name);
                None
            })?;
            Some(RasterisedPicture { image: images.add(image), bounds })
        };
        self.rasters.entry(key).or_insert_with(draw).clone()
    }
}

fn rasterise(name: &str, tint: Srgba, scale: f32) -> Option<(Image, Rect)> {
    let source = if name.starts_with("<svg") {
        name
    } else {
        SVG_FILES.get_file(format!("{name}.svg"))?.contents_utf8()?
    };
    let view_box = source.split_once("viewBox=\"")?.1.split('"').next()?;
    let numbers: Vec<f32> = view_box.split_whitespace().filter_map(|number| number.parse().ok()).collect();
    let &[x, y, width, height] = numbers.as_slice() else { return None };

    let tinted = source.replacen("<svg", &format!("<svg color=\"{}\"", tint.with_alpha(1.0).to_hex()), 1);
    let tree = usvg::Tree::from_str(&tinted, &default(), &default()).ok()?;
    let size = (vec2(width, height) * scale).round().clamp(Vec2::ONE, Vec2::splat(MAX_TEXTURE_SIDE_PIXELS));
    let mut pixmap = tiny_skia::Pixmap::new(size.x as u32, size.y as u32)?;
    let fit = tiny_skia::Transform::from_scale(size.x / tree.size().width(), size.y / tree.size().height());
    resvg::render(&tree, fit, &mut pixmap.as_mut());

    let extent = Extent3d { width: pixmap.width(), height: pixmap.height(), depth_or_array_layers: 1 };
    let pixels = pixmap.take_demultiplied();
    let image = Image::new(
        extent,
        TextureDimension::D2,
        pixels,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    );
    Some((image, rect(x, y, width, height)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_picture_draws_something() {
        let files: Vec<_> = SVG_FILES.files().chain(SVG_FILES.dirs().flat_map(Dir::files)).collect();
        assert!(files.len() > 100);
        for file in files {
            let name = file.path().with_extension("").to_string_lossy().replace('\\', "/");
            let (image, _) = rasterise(&name, Srgba::RED, 0.5).unwrap_or_else(|| panic!("{name} is broken"));
            assert!(image.data.unwrap().chunks(4).any(|pixel| pixel[3] > 0), "{name} is blank");
        }
    }
}
