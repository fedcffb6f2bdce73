//! The corral, the outfitters, the two offices and the pub.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

use super::{Errand, Turn, Turns};
use crate::economy::{next_rig, pub_pay};
use crate::entities::{Herd, Players, Plots, TheStore};
use crate::event::{News, require};
use crate::phases::Calendar;
use crate::phases::script::Inbox;
use crate::planet::{Shop, Zone};
use crate::{Event, Good, Input, LandSales, MuleLocation, Oracle, Purpose, Refusal, Rules, Seat};

#[derive(SystemParam)]
pub struct Town<'w, 's> {
    rules: Res<'w, Rules>,
    calendar: Res<'w, Calendar>,
    oracle: ResMut<'w, Oracle>,
    sales: ResMut<'w, LandSales>,
    store: TheStore<'w, 's>,
    players: Players<'w, 's>,
    plots: Plots<'w, 's>,
    herd: Herd<'w, 's>,
}

pub fn serve(inbox: Res<Inbox>, mut town: Town, mut turns: Turns, mut news: ResMut<News>) {
    for &(seat, input) in &inbox.0 {
        let turn = &mut turns[seat];
        let (Input::Visit(shop), true) = (input, turn.can_act()) else { continue };
        match town.visit(seat, turn, shop) {
            Err(why) => news.tell(Event::Refused { seat, why }),
            Ok(event) => {
                news.tell(event);
                turn.keep_busy(Zone::Door(shop), shop.service(&town.rules));
                if shop != Shop::LandOffice {
                    turn.cancel_sale(seat, &mut news);
                }
                if shop == Shop::Pub {
                    turn.end(seat, &mut news);
                }
            }
        }
    }
}

impl Town<'_, '_> {
    fn visit(&mut self, seat: Seat, turn: &mut Turn, shop: Shop) -> Result<Event, Refusal> {
        let at_door =
            turn.place.is_in_town() && turn.reaches(Zone::Door(shop), &self.rules, self.calendar.tick);
        require(at_door, Refusal::NotAtDoor)?;
        require(shop.is_open(&self.rules), Refusal::Closed)?;
        match shop {
            Shop::Corral => self.corral(seat),
            Shop::Outfitter(good) => self.outfitter(seat, good),
            _ if self.herd.led_by(seat).is_some() => Err(Refusal::MuleNotWelcome),
            Shop::Assay => self.assay_office(seat, turn),
            Shop::LandOffice => self.land_office(seat, turn),
            Shop::Pub => Ok(self.public_house(seat, turn)),
        }
    }

    fn corral(&mut self, seat: Seat) -> Result<Event, Refusal> {
        let (price, player) = (self.store.mule_price, &mut self.players[seat]);
        if self.herd.lose(MuleLocation::LedBy(seat)).is_some() {
            player.cash += price;
            self.store.mules += 1;
            return Ok(Event::MuleReturned { seat, price });
        }
        require(self.store.mules > 0, Refusal::CorralEmpty)?;
        require(player.cash >= price, Refusal::TooDear)?;
        player.cash -= price;
        self.store.mules -= 1;
        self.herd.lead_new(seat);
        Ok(Event::MuleBought { seat, price })
    }

    fn outfitter(&mut self, seat: Seat, good: Good) -> Result<Event, Refusal> {
        let (price, player) = (self.rules.store.outfits[good], &mut self.players[seat]);
        let mule = self.herd.get_mut(MuleLocation::LedBy(seat)).ok_or(Refusal::NoMule)?;
        if mule.outfit == Some(good) {
            let (rig, price) = next_rig(&self.rules, mule).ok_or(Refusal::SameOutfit)?;
            require(player.cash >= price, Refusal::TooDear)?;
            player.cash -= price;
            mule.rig = Some(rig);
            return Ok(Event::Rigged { seat, rig, price });
        }
        require(player.cash >= price, Refusal::TooDear)?;
        player.cash -= price;
        (mule.outfit, mule.rig) = (Some(good), None);
        Ok(Event::Outfitted { seat, good, price })
    }

    fn assay_office(&mut self, seat: Seat, turn: &mut Turn) -> Result<Event, Refusal> {
        match turn.assay {
            Errand::None => {
                turn.assay = Errand::Sent;
                Ok(Event::ErrandBegun { seat, office: Shop::Assay })
            }
            Errand::Sent => Err(Refusal::ErrandUnfinished),
            Errand::Marked(plot) => {
                turn.assay = Errand::None;
                let grade =
                    self.plots.survey(plot, Some(seat), self.calendar.tick, &mut self.oracle, &self.rules);
                Ok(Event::Assayed { seat, plot, grade })
            }
        }
    }

    fn land_office(&mut self, seat: Seat, turn: &mut Turn) -> Result<Event, Refusal> {
        require(self.calendar.round < self.rules.rounds, Refusal::NoNextRound)?;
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

    fn public_house(&mut self, seat: Seat, turn: &Turn) -> Event {
        let luck = self.oracle.below(Purpose::Pub.of(seat), self.rules.turn.pub_unit_pay * turn.units_left());
        let pay = pub_pay(&self.rules, self.calendar.round, luck);
        self.players[seat].cash += pay;
        Event::PubPaid { seat, pay }
    }
}
