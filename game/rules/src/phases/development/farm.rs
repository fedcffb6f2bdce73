//! Handles orders for a farm on a living planet. They need no walk and take no time.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

use crate::economy::{may_reseed, reseed};
use crate::entities::{Colony, Mules, Players, Plots, Turns};
use crate::event::{Event, Refusal, require_or_refuse};
use crate::good::Good;
use crate::grid::PlotId;
use crate::input::Input;
use crate::phases::breeding::attract_to_reseeded_plot;
use crate::phases::step::Step;
use crate::seat::Seat;
use crate::state::{Features, MuleLocation};

#[derive(SystemParam)]
pub struct FarmParams<'w, 's> {
    players: Players<'w, 's>,
    plots: Plots<'w, 's>,
    mules: Mules<'w, 's>,
}

pub fn apply_farm_orders(step: Step, mut farms: FarmParams, turns: Turns, mut features: Colony<Features>) {
    for &(seat, input) in step.inputs {
        let answer = match input {
            Input::HarvestLightly(plot, is_light) if turns[seat].is_open() => {
                farms.set_light_harvest(&step, seat, plot, is_light)
            }
            Input::Reseed(plot) if turns[seat].is_open() => farms.reseed(&step, seat, plot),
            _ => continue,
        };
        step.events.emit(answer.unwrap_or_else(|why| Event::Refused { seat, why }));
        if let Ok(Event::Reseeded { plot, .. }) = answer {
            step.events.0.extend(attract_to_reseeded_plot(
                step.rules,
                &mut features,
                plot,
                farms.plots[plot].peaks,
            ));
        }
    }
}

impl FarmParams<'_, '_> {
    fn set_light_harvest(
        &mut self,
        step: &Step,
        seat: Seat,
        plot: PlotId,
        is_light: bool,
    ) -> Result<Event, Refusal> {
        require_or_refuse(step.rules.living.enabled, Refusal::Closed)?;
        require_or_refuse(self.plots[plot].owner == Some(seat), Refusal::NotOwnPlot)?;
        let farm =
            self.mules.get_mut(MuleLocation::Working(plot)).filter(|mule| mule.outfit == Some(Good::Food));
        farm.ok_or(Refusal::NoFarm)?.is_light = is_light;
        Ok(Event::HarvestSet { seat, plot, is_light })
    }

    fn reseed(&mut self, step: &Step, seat: Seat, plot: PlotId) -> Result<Event, Refusal> {
        let (mut land, price) = (self.plots.land(step.rules, &self.mules), step.rules.living.reseed);
        may_reseed(step.rules, &land, plot, seat, self.players[seat].cash)?;
        self.players[seat].cash -= price;
        reseed(&mut land, plot);
        self.plots.copy_reserves_from(&land);
        Ok(Event::Reseeded { seat, plot, price })
    }
}
