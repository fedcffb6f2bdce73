//! Handles orders for a farm on a living planet. They need no walk and take no time.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

use crate::economy::{may_reseed, reseed};
use crate::entities::{Mules, Players, Plots, Turns};
use crate::event::{Event, EventQueue, Refusal, require_or_refuse};
use crate::good::Good;
use crate::grid::PlotId;
use crate::input::Input;
use crate::phases::schedules::TickInputs;
use crate::ruleset::Rules;
use crate::seat::Seat;
use crate::state::MuleLocation;

#[derive(SystemParam)]
pub struct FarmParams<'w, 's> {
    rules: Res<'w, Rules>,
    players: Players<'w, 's>,
    plots: Plots<'w, 's>,
    mules: Mules<'w, 's>,
}

pub fn apply_farm_orders(
    inputs: Res<TickInputs>,
    mut farms: FarmParams,
    turns: Turns,
    mut events: ResMut<EventQueue>,
) {
    for &(seat, input) in &inputs.0 {
        let answer = match input {
            Input::HarvestLightly(plot, is_light) if turns[seat].is_open() => {
                farms.set_light_harvest(seat, plot, is_light)
            }
            Input::Reseed(plot) if turns[seat].is_open() => farms.reseed(seat, plot),
            _ => continue,
        };
        events.emit(answer.unwrap_or_else(|why| Event::Refused { seat, why }));
    }
}

impl FarmParams<'_, '_> {
    fn set_light_harvest(&mut self, seat: Seat, plot: PlotId, is_light: bool) -> Result<Event, Refusal> {
        require_or_refuse(self.rules.living.enabled, Refusal::Closed)?;
        require_or_refuse(self.plots[plot].owner == Some(seat), Refusal::NotOwnPlot)?;
        let farm =
            self.mules.get_mut(MuleLocation::Working(plot)).filter(|mule| mule.outfit == Some(Good::Food));
        farm.ok_or(Refusal::NoFarm)?.is_light = is_light;
        Ok(Event::HarvestSet { seat, plot, is_light })
    }

    fn reseed(&mut self, seat: Seat, plot: PlotId) -> Result<Event, Refusal> {
        let (mut land, price) = (self.plots.land(&self.mules), self.rules.living.reseed);
        may_reseed(&self.rules, &land, plot, seat, self.players[seat].cash)?;
        self.players[seat].cash -= price;
        reseed(&mut land, plot);
        self.plots.copy_reserves_from(&land);
        Ok(Event::Reseeded { seat, plot, price })
    }
}
