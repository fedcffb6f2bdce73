//! What moves over the planet between turns. Each keeps its place in its list.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use crate::PlotId;
use crate::planet::{Area, Place};

#[derive(Resource, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Features {
    pub tunnels: Vec<Tunnel>,
    /// Their eyes.
    pub storms: Vec<PlotId>,
    pub herds: Vec<PlotId>,
    pub fliers: Vec<PlotId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tunnel {
    pub from: PlotId,
    pub to: PlotId,
    pub is_one_way: bool,
    /// Whether `to` moves a plot a round.
    pub drifts: bool,
}

impl Features {
    pub(crate) const MOST_OF_A_KIND: usize = 8;

    /// Each way in, and where it leads.
    pub fn passages(&self) -> impl Iterator<Item = (PlotId, PlotId)> {
        self.tunnels.iter().flat_map(|&Tunnel { from, to, is_one_way, .. }| {
            [Some((from, to)), (!is_one_way).then_some((to, from))].into_iter().flatten()
        })
    }

    pub fn tunnel_from(&self, plot: PlotId) -> Option<PlotId> {
        self.passages().find(|&(from, _)| from == plot).map(|(_, to)| to)
    }

    /// The passage that a settler standing here can take.
    pub(crate) fn passage_at(&self, place: Place) -> Option<(PlotId, PlotId)> {
        let Place::Map(spot) = place else { return None };
        self.passages().find(|&(from, _)| Area::mouth(from).contains(spot))
    }
}
