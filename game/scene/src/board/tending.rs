//! Builds the buttons for resting and reseeding a farm.

use faracre_core::Key;
use faracre_rules::{Input, PlotId};
use faracre_session::PlayerIntent;
use faracre_session::controller::tending;
use faracre_session::words::format_money;
use faracre_ui::layout::{Element, column, equal_columns};
use faracre_ui::widgets::Button;

use crate::context::Scene;

/// Returns the plot that the player can tend now, if any.
pub fn tendable_plot(scene: Scene) -> Option<PlotId> {
    scene.controller.tendable_plot(scene.view).filter(|_| !scene.is_spectating())
}

pub fn rest_and_reseed_buttons<'a>(scene: Scene, plot: PlotId) -> Element<'a> {
    let offer = |key| {
        let input = tending::input_for_key(scene.view, plot, key)?;
        let label = match input {
            Input::HarvestLightly(_, true) => t!("harvest-lightly"),
            Input::HarvestLightly(..) => t!("harvest-fully"),
            _ => t!("reseed", price = format_money(scene.rules.living.reseed)),
        };
        Some(Button::new(label, PlayerIntent::Send(input)).with_shortcut(key).without_focus().into())
    };
    // Each button keeps its place, so that a second press can't land on the other one.
    equal_columns(2).rigid().children([Key::Other, Key::Hide].map(|key| offer(key).unwrap_or_else(column)))
}
