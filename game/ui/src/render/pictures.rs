//! Rasterises the built-in SVGs at the size that the screen shows them, so they are sharp at any resolution.

use std::time::Duration;

use bevy::asset::RenderAssetUsages;
use bevy::color::Srgba;
use bevy::platform::collections::HashMap;
use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use include_dir::{Dir, include_dir};
use resvg::{tiny_skia, usvg};

use crate::draw::Picture;
use crate::geometry::rect;

static SVG_FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/art");

/// Every graphics card takes a texture with sides of this many pixels.
const MAX_TEXTURE_SIDE_PIXELS: f32 = 4096.0;

#[derive(Clone)]
pub struct RasterisedPicture {
    pub image: Handle<Image>,
    /// Gives the picture's extent around its anchor, in the SVG's units.
    pub bounds: Rect,
}

/// Identifies a picture whatever its size, by its name, its tint and whether it is transposed.
type PictureKey = (String, [u8; 4], bool);

struct CachedRaster {
    /// Counts the pixels in one of the SVG's units, along each of its axes.
    scale: Vec2,
    picture: Option<RasterisedPicture>,
    last_used: u32,
}

#[derive(Resource, Default)]
pub struct PictureCache {
    rasters: HashMap<PictureKey, Vec<CachedRaster>>,
    frame: u32,
    /// Counts how long this frame has spent rasterising.
    busy_for: Duration,
}

impl PictureCache {
    /// After a frame has rasterised for this long, pictures that it has at another size are stretched until their turn.
    /// Resizing the window or pinching the map would stick otherwise.
    const FRAME_BUDGET: Duration = Duration::from_millis(6);
    /// A picture keeps at most this many sizes besides those on the screen.
    const MAX_SPARE_SIZES: usize = 3;

    pub fn begin_frame(&mut self) {
        (self.frame, self.busy_for) = (self.frame.wrapping_add(1), Duration::ZERO);
    }

    /// `density` counts the screen's pixels in one unit.
    pub fn get_or_rasterise(
        &mut self,
        picture: &Picture,
        density: f32,
        images: &mut Assets<Image>,
    ) -> Option<RasterisedPicture> {
        let scale = picture.proportions * picture.scale * density;
        let sizes = self
            .rasters
            .entry((picture.name.to_string(), picture.tint.to_u8_array(), picture.is_transposed))
            .or_default();
        let is_out_of_time = self.busy_for > Self::FRAME_BUDGET;
        let nearest =
            sizes.iter_mut().min_by(|a, b| a.scale.distance(scale).total_cmp(&b.scale.distance(scale)));
        if let Some(raster) = nearest.filter(|raster| is_out_of_time || raster.scale.distance(scale) < 0.002)
        {
            raster.last_used = self.frame;
            return raster.picture.clone();
        }
        let started = Instant::now();
        let drawn = rasterise(&picture.name, picture.tint, scale, picture.is_transposed);
        if drawn.is_none() {
            error!("the picture {} is missing or broken", picture.name);
        }
        let drawn = drawn.map(|(image, bounds)| RasterisedPicture { image: images.add(image), bounds });
        sizes.sort_by_key(|raster| self.frame.wrapping_sub(raster.last_used));
        let in_use = sizes.iter().filter(|raster| self.frame.wrapping_sub(raster.last_used) <= 1).count();
        sizes.truncate(in_use + Self::MAX_SPARE_SIZES);
        sizes.push(CachedRaster { scale, picture: drawn.clone(), last_used: self.frame });
        self.busy_for += started.elapsed();
        drawn
    }
}

fn rasterise(name: &str, tint: Srgba, scale: Vec2, is_transposed: bool) -> Option<(Image, Rect)> {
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
    let fit = size / vec2(tree.size().width(), tree.size().height());
    let (size, fit) = match is_transposed {
        true => (size.yx(), tiny_skia::Transform::from_row(0.0, fit.x, fit.y, 0.0, 0.0, 0.0)),
        false => (size, tiny_skia::Transform::from_scale(fit.x, fit.y)),
    };
    let mut pixmap = tiny_skia::Pixmap::new(size.x as u32, size.y as u32)?;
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
            let (image, _) = rasterise(&name, Srgba::RED, Vec2::splat(0.5), false)
                .unwrap_or_else(|| panic!("{name} is broken"));
            assert!(image.data.unwrap().chunks(4).any(|pixel| pixel[3] > 0), "{name} is blank");
        }
    }
}
