//! Calls a player back to a window that they aren't looking at, through its title and the taskbar.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::winit::WINIT_WINDOWS;
use faracre_core::FrameSet;
use faracre_session::online::PlayerAlert;
use winit::window::UserAttentionType;

use crate::window::TITLE;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_alert.in_set(FrameSet::Present).run_if(resource_changed::<PlayerAlert>));
}

/// The marker keeps this on the main thread, which owns the system's windows.
fn show_alert(alert: Res<PlayerAlert>, window: Single<(Entity, &mut Window)>, _: NonSendMarker) {
    let (entity, mut window) = window.into_inner();
    window.title = alert.text.as_ref().map_or_else(|| TITLE.into(), |text| format!("{text} · {TITLE}"));
    WINIT_WINDOWS.with_borrow(|windows| {
        if let Some(window) = windows.get_window(entity) {
            window.request_user_attention(alert.text.as_ref().map(|_| UserAttentionType::Critical));
        }
    });
}
