//! Lets a person rest or reseed a farm on the living planet.

use faracre_core::Key;
use faracre_rules::economy::reserve_level;
use faracre_rules::planet::{Heading, Zone};
use faracre_rules::{Good, Input, MuleLocation, Phase, PlotId, Seat, Stage, View};

/// Returns the input that a key makes for one of the player's own plots.
pub fn input_for_key(view: View, plot: PlotId, key: Key) -> Option<Input> {
    let land = view.land();
    let soil = reserve_level(view.rules(), &land, plot, Good::Food)?;
    match key {
        Key::Other if land[plot].mule == Some(Good::Food) => {
            Some(Input::HarvestLightly(plot, !land[plot].is_light))
        }
        Key::Hide if soil.left < soil.full => Some(Input::Reseed(plot)),
        _ => None,
    }
}

/// Returns the plot that can be tended. It is the selected plot, or else the one that the settler stands in.
pub fn tendable_plot(view: View, seat: Seat, inspected: Option<PlotId>) -> Option<PlotId> {
    let turn = view.turn(seat);
    let is_idle = turn.heading == Heading::STILL && view.mule(MuleLocation::LedBy(seat)).is_none();
    let plot = match (turn.stage, view.zone(seat)) {
        _ if view.phase() != Phase::Development => return None,
        (Stage::Briefing | Stage::Walking, _) if inspected.is_some() => inspected?,
        (Stage::Walking, Some(Zone::Middle(plot))) if is_idle => plot,
        _ => return None,
    };
    let has_work = [Key::Other, Key::Hide].into_iter().any(|key| input_for_key(view, plot, key).is_some());
    (view.plot(plot).owner == Some(seat) && has_work).then_some(plot)
}
