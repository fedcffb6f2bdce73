//! Stands in for Bevy's `CorePipelinePlugin` in a page, with only the parts that a 2D camera needs.
//!
//! The parts for 3D would be downloaded and started, but never used.

use std::path::{Path, PathBuf};

use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::core_pipeline::schedule::camera_driver;
use bevy::core_pipeline::{FullscreenShader, blit, core_2d, tonemapping, upscaling};
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::renderer::{PendingCommandBuffers, RenderGraph, RenderGraphSystems, RenderQueue};

/// Bevy's passes look for their vertex shader under this path, and import it by the names in it.
const FULLSCREEN_SHADER_PATH: &str = "bevy_core_pipeline/fullscreen_vertex_shader/fullscreen.wgsl";
/// This makes one triangle that covers the whole screen.
const FULLSCREEN_SHADER: &str = "#define_import_path bevy_core_pipeline::fullscreen_vertex_shader
struct FullscreenVertexOutput { @builtin(position) position: vec4<f32>, @location(0) uv: vec2<f32> };
@vertex
fn fullscreen_vertex_shader(@builtin(vertex_index) corner: u32) -> FullscreenVertexOutput {
    let across = select(0.0, 2.0, corner == 2u);
    let down = select(0.0, 2.0, corner == 1u);
    return FullscreenVertexOutput(vec4(2.0 * across - 1.0, 1.0 - 2.0 * down, 0.0, 1.0), vec2(across, down));
}";

pub fn plugin(app: &mut App) {
    let assets = app.world().resource::<EmbeddedAssetRegistry>();
    assets.insert_asset(PathBuf::new(), Path::new(FULLSCREEN_SHADER_PATH), FULLSCREEN_SHADER.as_bytes());
    app.add_plugins((
        core_2d::Core2dPlugin,
        blit::BlitPlugin,
        tonemapping::TonemappingPlugin,
        upscaling::UpscalingPlugin,
    ));
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.init_resource::<FullscreenShader>().add_systems(
            RenderGraph,
            (
                camera_driver.in_set(RenderGraphSystems::Render),
                submit_commands.in_set(RenderGraphSystems::Submit),
            ),
        );
    }
}

fn submit_commands(mut pending: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>) {
    queue.submit(pending.take());
}
