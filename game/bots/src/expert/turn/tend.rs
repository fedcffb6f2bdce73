//! Orders for its farms on a living planet, which take no time.

use faracre_rules::economy::may_reseed;
use faracre_rules::{Input, PlotId};

use crate::Hint;
use crate::expert::farm::Farm;
use crate::expert::ground::Care;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Chore {
    Reseed(PlotId),
    HarvestLightly(PlotId, bool),
}

impl Chore {
    /// The next order that brings a farm into line with the care that pays best.
    pub fn next(farm: &Farm) -> Option<Self> {
        let (colony, ground) = (farm.colony, farm.ground.as_ref()?);
        let (land, seat) = (&colony.land, colony.mind.seat);
        let may_pay =
            |plot| may_reseed(colony.rules, land, plot, seat, colony.view.player(seat).cash).is_ok();
        farm.cares().into_iter().find_map(|(plot, care)| match care {
            _ if land[plot].is_light != (care == Care::Light) => {
                Some(Self::HarvestLightly(plot, care == Care::Light))
            }
            Care::Reseeded if ground.needs_seed(&farm.layout, plot) && may_pay(plot) => {
                Some(Self::Reseed(plot))
            }
            _ => None,
        })
    }

    pub fn input(self) -> Input {
        match self {
            Self::Reseed(plot) => Input::Reseed(plot),
            Self::HarvestLightly(plot, is_light) => Input::HarvestLightly(plot, is_light),
        }
    }

    pub fn hint(self) -> Hint {
        match self {
            Self::Reseed(plot) => Hint::Reseed(plot),
            Self::HarvestLightly(plot, true) => Hint::HarvestLightly(plot),
            Self::HarvestLightly(plot, false) => Hint::HarvestFully(plot),
        }
    }
}
