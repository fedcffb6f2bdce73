//! Handles a press on the map, which installs, swaps or picks up a mule, or marks a plot for an office.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

use crate::entities::Colony;
use crate::entities::{Mules, Plots, Turns};
use crate::event::{BoltReason, Event, Refusal, require_or_refuse};
use crate::good::Good;
use crate::grid::PlotId;
use crate::input::Input;
use crate::phases::step::Step;
use crate::seat::Seat;
use crate::state::{Errand, LandSales, MuleLocation, Turn};
use crate::terrain::{Place, Shop, Zone};
use crate::units::Ticks;

#[derive(SystemParam)]
pub struct FieldParams<'w, 's> {
    sales: Colony<'w, 's, LandSales>,
    plots: Plots<'w, 's>,
    mules: Mules<'w, 's>,
}

/// Says who pressed, and where on the map they stood.
#[derive(Clone, Copy)]
struct PlotPress {
    seat: Seat,
    plot: PlotId,
    in_middle: bool,
    is_own: bool,
}

pub fn apply_plot_presses(step: Step, mut field: FieldParams, mut turns: Turns) {
    for &(seat, input) in step.inputs {
        let turn = &mut turns[seat];
        let (Input::Use(named) | Input::UseIfInMiddle(named), true) = (input, turn.can_act()) else {
            continue;
        };
        let Some(press) = field.locate_press(&step, seat, turn, named) else { continue };
        if input == Input::UseIfInMiddle(named) && !press.in_middle {
            step.events.emit_if_refused(seat, Err(Refusal::OffCentre));
            continue;
        }
        match field.apply_press(&step, press, turn) {
            Err(why) => step.events.emit(Event::Refused { seat, why }),
            Ok(event) => {
                step.events.emit(event);
                if !matches!(event, Event::PlotMarked { office: Shop::LandOffice, .. }) {
                    turn.cancel_land_sale_errand(seat, step.events);
                }
            }
        }
    }
}

impl FieldParams<'_, '_> {
    fn locate_press(&self, step: &Step, seat: Seat, turn: &Turn, named: PlotId) -> Option<PlotPress> {
        let in_middle = turn.is_or_was_just_in(Zone::Middle(named), step.rules, step.calendar.tick);
        let plot = match turn.place {
            _ if in_middle => named,
            Place::Map(spot) => step.rules.grid().plot_at(spot),
            Place::Street(_) => return None,
        };
        Some(PlotPress { seat, plot, in_middle, is_own: self.plots[plot].owner == Some(seat) })
    }

    fn apply_press(&mut self, step: &Step, press: PlotPress, turn: &mut Turn) -> Result<Event, Refusal> {
        let PlotPress { seat, plot, .. } = press;
        if let Some(&mule) = self.mules.led_by(seat) {
            return self.install_led_mule(step, press, turn, mule.outfit.ok_or(Refusal::BareMule)?);
        }
        if turn.sale != Errand::None && press.is_own {
            require_or_refuse(!self.sales.is_listed(plot), Refusal::AlreadyListed)?;
            turn.sale = Errand::Marked(plot);
            return Ok(Event::PlotMarked { seat, office: Shop::LandOffice, plot });
        }
        if turn.assay == Errand::Sent {
            require_or_refuse(!plot.is_river(), Refusal::AssayOnRiver)?;
            require_or_refuse(!self.plots[plot].is_lake, Refusal::AssayOnLake)?;
            turn.assay = Errand::Marked(plot);
            return Ok(Event::PlotMarked { seat, office: Shop::Assay, plot });
        }
        require_or_refuse(press.is_own, Refusal::NotOwnPlot)?;
        require_or_refuse(self.mules.working_on(plot).is_some(), Refusal::NoMule)?;
        require_or_refuse(press.in_middle, Refusal::OffCentre)?;
        self.mules.swap(seat, plot);
        // The settler is busy for one tick, so that a doubled press doesn't put the mule straight back.
        turn.keep_busy(Zone::Middle(plot), Ticks::ONE);
        Ok(Event::PickedUp { seat, plot })
    }

    fn install_led_mule(
        &mut self,
        step: &Step,
        press: PlotPress,
        turn: &mut Turn,
        good: Good,
    ) -> Result<Event, Refusal> {
        let PlotPress { seat, plot, in_middle, is_own } = press;
        if !(is_own && in_middle) {
            let (why, warning) = if is_own {
                (BoltReason::OffCentre, Refusal::OffCentre)
            } else {
                (BoltReason::NotOwnPlot, Refusal::NotOwnPlot)
            };
            require_or_refuse(step.rules.turn.miss_loses_mule, warning)?;
            self.mules.remove(MuleLocation::LedBy(seat));
            return Ok(Event::MuleBolted { seat, outfit: Some(good), why });
        }
        require_or_refuse(!(plot.is_river() && good.is_mineral()), Refusal::MineOnRiver)?;
        self.mules.swap(seat, plot);
        turn.keep_busy(Zone::Middle(plot), step.rules.walking.install_service);
        Ok(Event::Installed { seat, plot, good })
    }
}
