//! Chooses the expert's orders for its farms on a living planet. They take no time.

use faracre_rules::economy::may_reseed;
use faracre_rules::{Input, PlotId};

use crate::Hint;
use crate::expert::depletion::FarmingMethod;
use crate::expert::income::IncomeModel;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FarmOrder {
    Reseed(PlotId),
    HarvestLightly(PlotId, bool),
}

impl FarmOrder {
    /// Returns the next order that is needed to give a farm the care that pays best.
    pub fn next_needed(model: &IncomeModel) -> Option<Self> {
        let (colony, depletion) = (model.colony, model.depletion.as_ref()?);
        let (land, seat) = (&colony.land, colony.profile.seat);
        let may_pay =
            |plot| may_reseed(colony.rules, land, plot, seat, colony.view.player(seat).cash).is_ok();
        model.best_farming_methods().into_iter().find_map(|(plot, care)| match care {
            _ if land[plot].is_light != (care == FarmingMethod::Light) => {
                Some(Self::HarvestLightly(plot, care == FarmingMethod::Light))
            }
            FarmingMethod::Reseeded if depletion.needs_reseeding(&model.layout, plot) && may_pay(plot) => {
                Some(Self::Reseed(plot))
            }
            _ => None,
        })
    }

    pub fn to_input(self) -> Input {
        match self {
            Self::Reseed(plot) => Input::Reseed(plot),
            Self::HarvestLightly(plot, is_light) => Input::HarvestLightly(plot, is_light),
        }
    }

    pub fn to_hint(self) -> Hint {
        match self {
            Self::Reseed(plot) => Hint::Reseed(plot),
            Self::HarvestLightly(plot, true) => Hint::HarvestLightly(plot),
            Self::HarvestLightly(plot, false) => Hint::HarvestFully(plot),
        }
    }
}
