//! Resting and reseeding a farm on the living planet.

use faracre_rules::economy::gauge;
use faracre_rules::planet::{Heading, Zone};
use faracre_rules::{Good, Input, Phase, PlotId, Post, Stage, View};

use super::Hands;
use crate::controls::Key;

/// What a key would do for a plot of one's own.
pub fn input(view: View, plot: PlotId, key: Key) -> Option<Input> {
    let land = view.land();
    let soil = gauge(view.rules(), &land, plot, Good::Food)?;
    match key {
        Key::Other if land[plot].mule == Some(Good::Food) => {
            Some(Input::HarvestLightly(plot, !land[plot].is_light))
        }
        Key::Hide if soil.left < soil.full => Some(Input::Reseed(plot)),
        _ => None,
    }
}

impl Hands {
    /// Before the clock starts, the plot that is picked out; after, the one that the settler stands in.
    pub fn tended(&self, view: View) -> Option<PlotId> {
        let turn = view.turn(self.seat);
        let is_idle = turn.heading == Heading::STILL && view.mule(Post::LedBy(self.seat)).is_none();
        let plot = match (turn.stage, turn.place.zone()) {
            _ if view.phase() != Phase::Development => return None,
            (Stage::Briefing, _) => self.inspected?,
            (Stage::Walking, Some(Zone::Middle(plot))) if is_idle => plot,
            _ => return None,
        };
        let has_work = [Key::Other, Key::Hide].into_iter().any(|key| input(view, plot, key).is_some());
        (view.plot(plot).owner == Some(self.seat) && has_work).then_some(plot)
    }
}
