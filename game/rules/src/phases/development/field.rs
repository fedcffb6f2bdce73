//! Handles a press on the map, which installs, swaps or picks up a mule, or marks a plot for an office.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

use crate::entities::{Mules, Plots, Turns};
use crate::event::{BoltReason, Event, EventQueue, Refusal, require};
use crate::good::Good;
use crate::grid::PlotId;
use crate::input::Input;
use crate::phases::schedules::TickInputs;
use crate::ruleset::Rules;
use crate::seat::Seat;
use crate::state::{Calendar, Errand, LandSales, MuleLocation, Turn};
use crate::terrain::{Place, Shop, Zone};
use crate::units::Ticks;

#[derive(SystemParam)]
pub struct FieldParams<'w, 's> {
    rules: Res<'w, Rules>,
    calendar: Res<'w, Calendar>,
    sales: Res<'w, LandSales>,
    plots: Plots<'w, 's>,
    mules: Mules<'w, 's>,
}

/// Says who pressed, and where on the map they stood.
#[derive(Clone, Copy)]
struct Press {
    seat: Seat,
    plot: PlotId,
    in_middle: bool,
    is_own: bool,
}

pub fn take_presses(
    inputs: Res<TickInputs>,
    mut field: FieldParams,
    mut turns: Turns,
    mut events: ResMut<EventQueue>,
) {
    for &(seat, input) in &inputs.0 {
        let turn = &mut turns[seat];
        let (Input::Use(named) | Input::Install(named), true) = (input, turn.can_act()) else { continue };
        let Some(press) = field.locate(seat, turn, named) else { continue };
        if input == Input::Install(named) && !press.in_middle {
            events.emit_if_refused(seat, Err(Refusal::OffCentre));
            continue;
        }
        match field.press(press, turn) {
            Err(why) => events.emit(Event::Refused { seat, why }),
            Ok(event) => {
                events.emit(event);
                if !matches!(event, Event::PlotMarked { office: Shop::LandOffice, .. }) {
                    turn.cancel_sale(seat, &mut events);
                }
            }
        }
    }
}

impl FieldParams<'_, '_> {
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
        if let Some(mule) = self.mules.led_by(seat) {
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
        require(self.mules.get(MuleLocation::Working(plot)).is_some(), Refusal::NoMule)?;
        require(press.in_middle, Refusal::OffCentre)?;
        self.mules.swap(seat, plot);
        // The settler is busy for one tick, so that a doubled press doesn't put the mule straight back.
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
            self.mules.lose(MuleLocation::LedBy(seat));
            return Ok(Event::MuleBolted { seat, outfit: Some(good), why });
        }
        require(!(plot.is_river() && good.is_mineral()), Refusal::MineOnRiver)?;
        self.mules.swap(seat, plot);
        turn.keep_busy(Zone::Middle(plot), self.rules.walking.install_service);
        Ok(Event::Installed { seat, plot, good })
    }
}
