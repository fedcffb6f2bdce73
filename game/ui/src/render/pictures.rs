//! Keeps each picture at the sizes that the screen shows it, so that it is sharp at any resolution.

use std::task::Poll;
use std::time::Duration;

use bevy::math::FloatOrd;
use bevy::platform::collections::HashMap;
use bevy::platform::time::Instant;
use bevy::prelude::*;
use faracre_platform::IS_BROWSER;

use super::svg::{Framing, SizedSvg, svg_source};
use crate::draw::Picture;

#[derive(Clone)]
pub struct RasterisedPicture {
    pub image: Handle<Image>,
    /// Gives the picture's extent around its anchor, in the SVG's units.
    pub bounds: Rect,
}

/// Identifies a picture whatever its size, by its name, its tint and whether it is transposed.
type PictureKey = (String, [u8; 4], bool);

struct CachedRaster {
    framing: Framing,
    picture: Option<RasterisedPicture>,
    bytes: usize,
    last_used: u32,
}

#[derive(Default)]
struct PictureSizes {
    rasters: Vec<CachedRaster>,
    /// Lists the framings that were lately asked for and not found, each with its frame.
    wanted: Vec<(Framing, u32)>,
}

#[derive(Resource, Default)]
pub struct PictureCache {
    pictures: HashMap<PictureKey, PictureSizes>,
    bytes: usize,
    frame: u32,
    /// This frame may go on rasterising for this long.
    time_left: Duration,
    /// A picture that this frame needs isn't ready at any size.
    pub is_waiting: bool,
}

impl PictureCache {
    /// After a frame has rasterised for this long, the other pictures wait for their turn.
    const FRAME_BUDGET: Duration = Duration::from_millis(6);
    /// Beyond this, the pictures that have gone unused for longest are dropped. Those on the screen always stay.
    const MAX_BYTES: usize = 64 << 20;
    /// A wanted size is remembered for this long, because a walker's poses take turns and each may last only one frame.
    const WANTED_SIZE_FRAMES: u32 = 30;

    pub fn begin_frame(&mut self, last_frame_took: Duration) {
        if self.bytes > Self::MAX_BYTES {
            self.drop_least_used();
        }
        // Where frames are slow anyway, spreading the pictures over many of them would only keep the player waiting.
        self.time_left = Self::FRAME_BUDGET.max(last_frame_took / 4);
        (self.frame, self.is_waiting) = (self.frame.wrapping_add(1), false);
    }

    fn drop_least_used(&mut self) {
        let (now, mut bytes) = (self.frame, 0);
        let rasters = self.pictures.values().flat_map(|sizes| &sizes.rasters);
        let mut ages: Vec<_> =
            rasters.map(|raster| (now.wrapping_sub(raster.last_used), raster.bytes)).collect();
        ages.sort_unstable();
        let too_old = ages.into_iter().find(|&(age, size)| {
            bytes += size;
            age > 0 && bytes > Self::MAX_BYTES * 3 / 4
        });
        let Some((too_old, _)) = too_old else { return };
        self.pictures.retain(|_, sizes| {
            for dropped in
                sizes.rasters.extract_if(.., |raster| now.wrapping_sub(raster.last_used) >= too_old)
            {
                self.bytes -= dropped.bytes;
            }
            !sizes.rasters.is_empty()
        });
    }

    /// `density` counts the screen's pixels in one unit. Until a picture is ready at this size, it comes at the nearest.
    pub fn get_or_rasterise(
        &mut self,
        picture: &Picture,
        density: f32,
        images: &mut Assets<Image>,
    ) -> Option<RasterisedPicture> {
        let framing = Framing { scale: picture.proportions * picture.scale * density, crop: picture.crop };
        let frame = self.frame;
        let key = (picture.name.to_string(), picture.tint.to_u8_array(), picture.is_transposed);
        let sizes = self.pictures.entry(key).or_default();
        if !sizes.rasters.iter().any(|raster| raster.framing.is_same_as(framing)) {
            // A picture that is growing or shrinking is stretched until one size is asked for in two frames.
            sizes.wanted.retain(|&(_, at)| frame.wrapping_sub(at) <= Self::WANTED_SIZE_FRAMES);
            let is_steady =
                sizes.wanted.iter().any(|&(wanted, at)| at != frame && wanted.is_same_as(framing));
            sizes.wanted.push((framing, frame));
            // A window rasterises fast enough never to go without a picture.
            let (is_new, has_time) = (sizes.rasters.is_empty(), !self.time_left.is_zero());
            if (is_new && !IS_BROWSER) || (has_time && (is_new || is_steady)) {
                let started = Instant::now();
                if let Poll::Ready(raster) = CachedRaster::new(picture, framing, images) {
                    self.bytes += raster.bytes;
                    sizes.rasters.push(raster);
                }
                self.time_left = self.time_left.saturating_sub(started.elapsed());
            }
        }
        let mismatch = |raster: &CachedRaster| {
            (!raster.framing.is_same_as(framing), FloatOrd(raster.framing.scale.distance(framing.scale)))
        };
        let nearest = sizes.rasters.iter_mut().min_by_key(|raster| mismatch(raster));
        self.is_waiting |= nearest.is_none();
        let raster = nearest?;
        raster.last_used = frame;
        raster.picture.clone()
    }
}

impl CachedRaster {
    fn new(picture: &Picture, framing: Framing, images: &mut Assets<Image>) -> Poll<Self> {
        let source = svg_source(&picture.name);
        if source.is_none() && IS_BROWSER {
            return Poll::Pending;
        }
        let drawn = match source
            .and_then(|source| SizedSvg::new(&source, picture.tint, framing, picture.is_transposed))
        {
            Some(svg) => std::task::ready!(svg.rasterise()).map(|image| (image, svg.bounds)),
            None => None,
        };
        if drawn.is_none() {
            error!("the picture {} is missing or broken", picture.name);
        }
        let bytes = drawn.as_ref().map_or(0, |(image, _)| 4 * image.size().element_product() as usize);
        let picture = drawn.map(|(image, bounds)| RasterisedPicture { image: images.add(image), bounds });
        Poll::Ready(Self { framing, picture, bytes, last_used: 0 })
    }
}

#[cfg(test)]
mod tests {
    use bevy::color::Srgba;

    use super::*;

    const SQUARE: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1024 1024"></svg>"#;

    fn show(cache: &mut PictureCache, images: &mut Assets<Image>, shade: u8, density: f32) -> UVec2 {
        cache.begin_frame(Duration::ZERO);
        let picture = Picture { tint: Srgba::rgb_u8(shade, 0, 0), ..Picture::new(SQUARE.into()) };
        let raster = cache.get_or_rasterise(&picture, density, images).unwrap();
        images.get(&raster.image).unwrap().size()
    }

    #[test]
    fn the_cache_drops_old_pictures_to_stay_within_its_limit() {
        let (mut cache, mut images) = (PictureCache::default(), Assets::default());
        for shade in 0..40 {
            show(&mut cache, &mut images, shade, 1.0);
            assert!(cache.bytes <= PictureCache::MAX_BYTES + (4 << 20));
        }
        let is_kept = |shade| cache.pictures.keys().any(|(_, tint, _)| tint[0] == shade);
        assert_eq!([0, 30, 39].map(is_kept), [false, true, true]);
    }

    #[test]
    fn a_picture_is_stretched_until_its_new_size_has_held_for_a_frame() {
        let (mut cache, mut images) = (PictureCache::default(), Assets::default());
        let widths = [0.125, 0.25, 0.5, 0.5].map(|density| show(&mut cache, &mut images, 0, density).x);
        assert_eq!(widths, [128, 128, 128, 512]);
    }

    #[test]
    fn a_new_crop_at_the_same_scale_gets_its_own_raster() {
        let (mut cache, mut images) = (PictureCache::default(), Assets::default());
        let widths = [100.0, 200.0, 200.0, 100.0].map(|width| {
            cache.begin_frame(Duration::ZERO);
            let picture =
                Picture { crop: Some(Rect::new(0.0, 0.0, width, 50.0)), ..Picture::new(SQUARE.into()) };
            cache.get_or_rasterise(&picture, 1.0, &mut images).unwrap().bounds.width()
        });
        assert_eq!(widths, [100.0, 100.0, 200.0, 100.0]);
    }

    #[test]
    fn poses_that_alternate_every_frame_become_sharp() {
        let (mut cache, mut images) = (PictureCache::default(), Assets::default());
        let mut show_both = |density| [0, 1].map(|pose| show(&mut cache, &mut images, pose, density).x);
        assert_eq!([0.125, 0.5, 0.5].map(&mut show_both), [[128; 2], [128; 2], [512; 2]]);
    }
}
