//! The grades from private assays that one machine knows. They are kept beside the shared state, and never in it.

use bevy_ecs::resource::Resource;

use crate::grid::PlotId;

/// A host knows every grade that has been assayed. A guest knows those that the host has told it.
#[derive(Resource, Default)]
pub(crate) struct PrivateGrades(Vec<(PlotId, u8)>);

impl PrivateGrades {
    pub fn get(&self, plot: PlotId) -> Option<u8> {
        self.0.iter().find(|&&(known, _)| known == plot).map(|&(_, grade)| grade)
    }

    pub fn insert(&mut self, plot: PlotId, grade: u8) {
        self.0.retain(|&(known, _)| known != plot);
        self.0.push((plot, grade));
    }
}
