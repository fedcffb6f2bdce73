//! Paints the buttons for resting and reseeding a farm.

use bevy::prelude::*;
use faracre_core::Key;
use faracre_rules::{Input, PlotId};
use faracre_session::PlayerIntent;
use faracre_session::controller::tending;
use faracre_session::words::format_money;
use faracre_ui::widgets::Button;
use faracre_ui::{Canvas, SplitRect};

use crate::context::Scene;

pub const BUTTON_ROW_HEIGHT: f32 = 44.0;

/// Returns the plot that the player can tend now, if any.
pub fn tendable_plot(scene: Scene) -> Option<PlotId> {
    scene.controller.tendable_plot(scene.view).filter(|_| !scene.is_spectating())
}

pub fn paint_rest_and_reseed_buttons(c: &mut Canvas, scene: Scene, plot: PlotId, row: Rect) {
    let offer = |key| {
        let input = tending::input_for_key(scene.view, plot, key)?;
        let label = match input {
            Input::HarvestLightly(_, true) => t!("harvest-lightly"),
            Input::HarvestLightly(..) => t!("harvest-fully"),
            _ => t!("reseed", price = format_money(scene.rules.living.reseed)),
        };
        Some(Button::new(label, PlayerIntent::Send(input)).with_shortcut(key))
    };
    // Each button keeps its place, so that a second press can't land on the other one.
    for (key, area) in [Key::Other, Key::Hide].into_iter().zip(row.split_into_columns(2, 8.0)) {
        offer(key).into_iter().for_each(|button| _ = c.paint_button(area, button));
    }
}
