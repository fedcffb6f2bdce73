//! Has the browser draw the lines that the built-in font lacks, so that no font for other scripts is downloaded.

use bevy::asset::RenderAssetUsages;
use bevy::color::Srgba;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use faracre_platform::browser::page;

use crate::draw::Label;

/// The cache is emptied when it holds this many lines, which is far more than a screen shows.
const MAX_CACHED_LINES: usize = 256;
/// Every graphics card takes a texture with sides of this many pixels.
const MAX_SIDE_PIXELS: u32 = 4096;

#[derive(Default)]
pub struct BrowserTextCache(HashMap<(String, [u8; 4], UVec2), Handle<Image>>);

impl BrowserTextCache {
    /// Returns a picture of the label in a box of this size. `density` counts the screen's pixels in one unit.
    pub fn get_or_draw(
        &mut self,
        label: &Label,
        colour: Srgba,
        size: Vec2,
        density: f32,
        images: &mut Assets<Image>,
    ) -> Handle<Image> {
        if self.0.len() >= MAX_CACHED_LINES {
            self.0.clear();
        }
        let pixels = (size * density).ceil().as_uvec2().clamp(UVec2::ONE, UVec2::splat(MAX_SIDE_PIXELS));
        let draw = || {
            let mut bytes =
                page::draw_text(&label.text, label.size * density, &colour.to_hex(), pixels.x, pixels.y);
            bytes.resize(4 * pixels.element_product() as usize, 0);
            let extent = Extent3d { width: pixels.x, height: pixels.y, depth_or_array_layers: 1 };
            images.add(Image::new(
                extent,
                TextureDimension::D2,
                bytes,
                TextureFormat::Rgba8UnormSrgb,
                RenderAssetUsages::RENDER_WORLD,
            ))
        };
        self.0.entry((label.text.clone(), colour.to_u8_array(), pixels)).or_insert_with(draw).clone()
    }
}
