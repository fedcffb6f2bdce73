//! Handles visits to the corral, the outfitters, the two offices and the pub.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

use crate::economy::{is_corral_shared, mules_for_sale, next_rig_and_price, pub_pay};
use crate::entities::{Colony, Mules, Players, Plots, Turns};
use crate::event::{Event, Refusal, require_or_refuse};
use crate::good::Good;
use crate::input::Input;
use crate::luck::Purpose;
use crate::phases::step::Step;
use crate::seat::Seat;
use crate::state::Store;
use crate::state::{ColonyHistory, Errand, LandSales, Mule, MuleLocation, Turn};
use crate::talent::Talent;
use crate::terrain::{Shop, Zone};

#[derive(SystemParam)]
pub struct TownParams<'w, 's> {
    sales: Colony<'w, 's, LandSales>,
    history: Colony<'w, 's, ColonyHistory>,
    store: Colony<'w, 's, Store>,
    players: Players<'w, 's>,
    plots: Plots<'w, 's>,
    mules: Mules<'w, 's>,
}

pub fn apply_shop_visits(mut step: Step, mut town: TownParams, mut turns: Turns) {
    for &(seat, input) in step.inputs {
        let (Input::Visit(shop), true) = (input, turns[seat].can_act()) else { continue };
        let is_corral_reserved = shop == Shop::Corral && town.are_mules_reserved(&step, turns.all(), seat);
        let turn = &mut turns[seat];
        match town.visit(&mut step, seat, turn, shop, is_corral_reserved) {
            Err(why) => step.events.emit(Event::Refused { seat, why }),
            Ok(event) => {
                step.events.emit(event);
                town.pay_luck_bonus(&mut step, event);
                turn.keep_busy(Zone::Door(shop), shop.visit_length(step.rules));
                if shop != Shop::LandOffice {
                    turn.cancel_land_sale_errand(seat, step.events);
                }
                if shop == Shop::Pub {
                    turn.end(seat, step.events);
                }
            }
        }
    }
}

impl TownParams<'_, '_> {
    fn are_mules_reserved(&self, step: &Step, turns: &[Turn], buyer: Seat) -> bool {
        is_corral_shared(step.rules, &self.store) && {
            let (land, leads_mule) =
                (self.plots.land(step.rules, &self.mules), |seat| self.mules.led_by(seat).is_some());
            mules_for_sale(step.rules, &self.store, self.players.all(), turns, &land, leads_mule, buyer) == 0
        }
    }

    fn pay_luck_bonus(&mut self, step: &mut Step, event: Event) {
        if let Event::PubPaid { seat, pay } = event {
            let bonus = self.plots.talents().cash_bonus(seat, Talent::Luck, pay);
            self.players[seat].receive_talent_bonus(seat, bonus, step.events);
        }
    }

    fn visit(
        &mut self,
        step: &mut Step,
        seat: Seat,
        turn: &mut Turn,
        shop: Shop,
        is_corral_reserved: bool,
    ) -> Result<Event, Refusal> {
        let at_door = turn.place.is_in_town()
            && turn.is_or_was_just_in(Zone::Door(shop), step.rules, step.calendar.tick);
        require_or_refuse(at_door, Refusal::NotAtDoor)?;
        require_or_refuse(shop.is_open(step.rules), Refusal::Closed)?;
        match shop {
            Shop::Corral => self.visit_corral(seat, is_corral_reserved),
            Shop::Outfitter(good) => self.visit_outfitter(step, seat, good),
            _ if self.mules.led_by(seat).is_some() => Err(Refusal::MuleNotWelcome),
            Shop::Assay => self.visit_assay_office(step, seat, turn),
            Shop::LandOffice => self.visit_land_office(step, seat, turn),
            Shop::Pub => Ok(self.visit_pub(step, seat, turn)),
        }
    }

    fn visit_corral(&mut self, seat: Seat, is_reserved: bool) -> Result<Event, Refusal> {
        let (price, player) = (self.store.mule_price, &mut self.players[seat]);
        if self.mules.remove(MuleLocation::LedBy(seat)).is_some() {
            player.cash += price;
            self.store.mules += 1;
            return Ok(Event::MuleReturned { seat, price });
        }
        require_or_refuse(self.store.mules > 0, Refusal::CorralEmpty)?;
        require_or_refuse(!is_reserved, Refusal::MulesReserved)?;
        require_or_refuse(player.cash >= price, Refusal::TooDear)?;
        player.cash -= price;
        self.store.mules -= 1;
        *self.mules.slot(MuleLocation::LedBy(seat)) = Some(Mule::default());
        Ok(Event::MuleBought { seat, price })
    }

    fn visit_outfitter(&mut self, step: &Step, seat: Seat, good: Good) -> Result<Event, Refusal> {
        let (price, player) = (step.rules.store.outfits[good], &mut self.players[seat]);
        let mule = self.mules.get_mut(MuleLocation::LedBy(seat)).ok_or(Refusal::NoMule)?;
        if mule.outfit == Some(good) {
            let (rig, price) = next_rig_and_price(step.rules, mule).ok_or(Refusal::SameOutfit)?;
            require_or_refuse(player.cash >= price, Refusal::TooDear)?;
            player.cash -= price;
            mule.rig = Some(rig);
            return Ok(Event::Rigged { seat, rig, price });
        }
        require_or_refuse(player.cash >= price, Refusal::TooDear)?;
        player.cash -= price;
        (mule.outfit, mule.rig) = (Some(good), None);
        Ok(Event::Outfitted { seat, good, price })
    }

    fn visit_assay_office(&mut self, step: &mut Step, seat: Seat, turn: &mut Turn) -> Result<Event, Refusal> {
        match turn.assay {
            Errand::None => {
                turn.assay = Errand::Sent;
                Ok(Event::ErrandBegun { seat, office: Shop::Assay })
            }
            Errand::Sent => Err(Refusal::ErrandUnfinished),
            Errand::Marked(plot) if step.rules.private_assays && self.plots[plot].known.is_none() => {
                turn.assay = Errand::None;
                self.history.private_assays[seat.index()].insert(plot);
                Ok(Event::AssayedPrivately { seat, plot })
            }
            Errand::Marked(plot) => {
                turn.assay = Errand::None;
                let grade =
                    self.plots.reveal_grade(plot, Some(seat), step.calendar.tick, step.oracle, step.rules);
                Ok(Event::Assayed { seat, plot, grade })
            }
        }
    }

    fn visit_land_office(&mut self, step: &Step, seat: Seat, turn: &mut Turn) -> Result<Event, Refusal> {
        require_or_refuse(
            !self.history.is_last_round(step.rules, step.calendar.round),
            Refusal::NoNextRound,
        )?;
        Ok(match std::mem::take(&mut turn.sale) {
            Errand::None => {
                turn.sale = Errand::Sent;
                Event::ErrandBegun { seat, office: Shop::LandOffice }
            }
            Errand::Sent => Event::SaleCancelled(seat),
            Errand::Marked(plot) => {
                self.sales.listed.push((seat, plot));
                Event::Listed { seat, plot }
            }
        })
    }

    fn visit_pub(&mut self, step: &mut Step, seat: Seat, turn: &Turn) -> Event {
        let luck = step
            .oracle
            .below(Purpose::Pub.for_subject(seat), step.rules.turn.pub_unit_pay * turn.units_left());
        let pay = pub_pay(step.rules, step.calendar.round, luck);
        self.players[seat].cash += pay;
        Event::PubPaid { seat, pay }
    }
}
