//! Orders for a farm on a living planet. They take no walk, and no time.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

use super::Turns;
use crate::economy::{may_reseed, reseed};
use crate::entities::{Herd, Players, Plots};
use crate::event::{News, require};
use crate::phases::script::Inbox;
use crate::{Event, Good, Input, MuleLocation, PlotId, Refusal, Rules, Seat};

#[derive(SystemParam)]
pub struct Farms<'w, 's> {
    rules: Res<'w, Rules>,
    players: Players<'w, 's>,
    plots: Plots<'w, 's>,
    herd: Herd<'w, 's>,
}

pub fn tend(inbox: Res<Inbox>, mut farms: Farms, turns: Turns, mut news: ResMut<News>) {
    for &(seat, input) in &inbox.0 {
        let answer = match input {
            Input::HarvestLightly(plot, is_light) if turns[seat].is_open() => farms.set(seat, plot, is_light),
            Input::Reseed(plot) if turns[seat].is_open() => farms.reseed(seat, plot),
            _ => continue,
        };
        news.tell(answer.unwrap_or_else(|why| Event::Refused { seat, why }));
    }
}

impl Farms<'_, '_> {
    fn set(&mut self, seat: Seat, plot: PlotId, is_light: bool) -> Result<Event, Refusal> {
        require(self.rules.living.enabled, Refusal::Closed)?;
        require(self.plots[plot].owner == Some(seat), Refusal::NotOwnPlot)?;
        let farm =
            self.herd.get_mut(MuleLocation::Working(plot)).filter(|mule| mule.outfit == Some(Good::Food));
        farm.ok_or(Refusal::NoFarm)?.is_light = is_light;
        Ok(Event::HarvestSet { seat, plot, is_light })
    }

    fn reseed(&mut self, seat: Seat, plot: PlotId) -> Result<Event, Refusal> {
        let (mut land, price) = (self.plots.land(&self.herd), self.rules.living.reseed);
        may_reseed(&self.rules, &land, plot, seat, self.players[seat].cash)?;
        self.players[seat].cash -= price;
        reseed(&mut land, plot);
        self.plots.keep_reserves(&land);
        Ok(Event::Reseeded { seat, plot, price })
    }
}
