//! A press on the map: install, swap or pick up a mule, or mark a plot for an office.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

use super::{Errand, Turn, Turns};
use crate::entities::{Herd, Plots};
use crate::event::{News, require};
use crate::phases::Calendar;
use crate::phases::script::Inbox;
use crate::planet::{Place, Shop, Zone};
use crate::{BoltReason, Event, Good, Input, LandSales, MuleLocation, PlotId, Refusal, Rules, Seat, Ticks};

#[derive(SystemParam)]
pub struct Field<'w, 's> {
    rules: Res<'w, Rules>,
    calendar: Res<'w, Calendar>,
    sales: Res<'w, LandSales>,
    plots: Plots<'w, 's>,
    herd: Herd<'w, 's>,
}

/// Where a press fell.
#[derive(Clone, Copy)]
struct Press {
    seat: Seat,
    plot: PlotId,
    in_middle: bool,
    is_own: bool,
}

pub fn work(inbox: Res<Inbox>, mut field: Field, mut turns: Turns, mut news: ResMut<News>) {
    for &(seat, input) in &inbox.0 {
        let turn = &mut turns[seat];
        let (Input::Use(named) | Input::Install(named), true) = (input, turn.can_act()) else { continue };
        let Some(press) = field.locate(seat, turn, named) else { continue };
        if input == Input::Install(named) && !press.in_middle {
            news.answer(seat, Err(Refusal::OffCentre));
            continue;
        }
        match field.press(press, turn) {
            Err(why) => news.tell(Event::Refused { seat, why }),
            Ok(event) => {
                news.tell(event);
                if !matches!(event, Event::PlotMarked { office: Shop::LandOffice, .. }) {
                    turn.cancel_sale(seat, &mut news);
                }
            }
        }
    }
}

impl Field<'_, '_> {
    fn locate(&self, seat: Seat, turn: &Turn, named: PlotId) -> Option<Press> {
        let in_middle = turn.reaches(Zone::Middle(named), &self.rules, self.calendar.tick);
        let plot = match turn.place {
            _ if in_middle => named,
            Place::Map(spot) => self.rules.grid().plot_at(spot),
            Place::Street(_) => return None,
        };
        Some(Press { seat, plot, in_middle, is_own: self.plots[plot].owner == Some(seat) })
    }

    fn press(&mut self, press: Press, turn: &mut Turn) -> Result<Event, Refusal> {
        let Press { seat, plot, .. } = press;
        if let Some(mule) = self.herd.led_by(seat) {
            return self.install(press, turn, mule.outfit.ok_or(Refusal::BareMule)?);
        }
        if turn.sale != Errand::None && press.is_own {
            require(!self.sales.is_listed(plot), Refusal::AlreadyListed)?;
            turn.sale = Errand::Marked(plot);
            return Ok(Event::PlotMarked { seat, office: Shop::LandOffice, plot });
        }
        if turn.assay == Errand::Sent {
            require(!plot.is_river(), Refusal::AssayOnRiver)?;
            require(!self.plots[plot].is_lake, Refusal::AssayOnLake)?;
            turn.assay = Errand::Marked(plot);
            return Ok(Event::PlotMarked { seat, office: Shop::Assay, plot });
        }
        require(press.is_own, Refusal::NotOwnPlot)?;
        require(self.herd.get(MuleLocation::Working(plot)).is_some(), Refusal::NoMule)?;
        require(press.in_middle, Refusal::OffCentre)?;
        self.herd.swap(seat, plot);
        // One tick, so that a doubled press doesn't put the mule straight back.
        turn.keep_busy(Zone::Middle(plot), Ticks::ONE);
        Ok(Event::PickedUp { seat, plot })
    }

    fn install(&mut self, press: Press, turn: &mut Turn, good: Good) -> Result<Event, Refusal> {
        let Press { seat, plot, in_middle, is_own } = press;
        if !(is_own && in_middle) {
            let (why, warning) = if is_own {
                (BoltReason::OffCentre, Refusal::OffCentre)
            } else {
                (BoltReason::NotOwnPlot, Refusal::NotOwnPlot)
            };
            require(self.rules.turn.miss_loses_mule, warning)?;
            self.herd.lose(MuleLocation::LedBy(seat));
            return Ok(Event::MuleBolted { seat, outfit: Some(good), why });
        }
        require(!(plot.is_river() && good.is_mineral()), Refusal::MineOnRiver)?;
        self.herd.swap(seat, plot);
        turn.keep_busy(Zone::Middle(plot), self.rules.walking.install_service);
        Ok(Event::Installed { seat, plot, good })
    }
}
