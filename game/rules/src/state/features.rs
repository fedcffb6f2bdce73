//! The tunnels, storms, herds and fliers that are on the planet. Each keeps its index in its list as it moves.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use crate::grid::PlotId;
use crate::terrain::{Area, Place};

#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Features {
    pub tunnels: Vec<Tunnel>,
    /// Each storm is given by the plot under its eye.
    pub storms: Vec<PlotId>,
    pub herds: Vec<PlotId>,
    pub fliers: Vec<PlotId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tunnel {
    pub from: PlotId,
    pub to: PlotId,
    pub is_one_way: bool,
    /// If this is set, the `to` mouth moves by one plot each round.
    pub drifts: bool,
}

impl Features {
    /// Returns each mouth that can be entered, paired with the plot where it leads.
    pub fn passages(&self) -> impl Iterator<Item = (PlotId, PlotId)> {
        self.tunnels.iter().flat_map(|&Tunnel { from, to, is_one_way, .. }| {
            [Some((from, to)), (!is_one_way).then_some((to, from))].into_iter().flatten()
        })
    }

    pub fn tunnel_from(&self, plot: PlotId) -> Option<PlotId> {
        self.passages().find(|&(from, _)| from == plot).map(|(_, to)| to)
    }

    /// Returns the entrance and the exit of the tunnel that a settler standing here can take.
    pub(crate) fn passage_at(&self, place: Place) -> Option<(PlotId, PlotId)> {
        let Place::Map(spot) = place else { return None };
        self.passages().find(|&(from, _)| Area::mouth(from).contains(spot))
    }
}
