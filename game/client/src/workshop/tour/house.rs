//! The stops for house rules, and for a living planet with all that the generator can add.

use bevy::prelude::*;
use faracre_bots::{Aim, Bot};
use faracre_rules::planet::{PlanetCode, Shop, Zone};
use faracre_rules::{Decision, Good, Input, Money, PerSeat, Phase, Pilot, Post, Rules, Seat, Stage, View};

use super::{ME, Tour, late, order, plan, play_to, sit};
use crate::bulletin::Bulletin;
use crate::controls::{Key, Menu, Wish};
use crate::house::{Dial, Draft, Sheet};
use crate::screens::{Choices, Screen, preset};
use crate::table::hands::tending;
use crate::table::{LocalGame, Plan, advice};

/// A bot that also buys every rig and rests every other farm, so that they can be seen.
pub struct Improver(pub Box<dyn Pilot>);

fn is_offered_a_rig(view: View, seat: Seat) -> Option<Shop> {
    let (turn, shop) = (view.turn(seat), Shop::Outfitter(advice::rig_on_offer(view, seat)?.0));
    (view.phase() == Phase::Development && turn.can_act() && turn.place.zone() == Some(Zone::Door(shop)))
        .then_some(shop)
}

impl Pilot for Improver {
    fn decide(&mut self, view: View, seat: Seat) -> Decision {
        let rests = |plot| {
            tending::input(view, plot, Key::Other)
                .filter(|&input| matches!(input, Input::HarvestLightly(_, true)))
        };
        let is_briefed = view.phase() == Phase::Development && view.turn(seat).stage == Stage::Briefing;
        let rest = (is_briefed && seat != ME).then(|| view.land().owned_by(seat).find_map(rests)).flatten();
        let input = is_offered_a_rig(view, seat).map(Input::Visit).or(rest);
        input.map_or_else(|| self.0.decide(view, seat), Decision::send)
    }
}

pub fn custom() -> Rules {
    let mut rules = preset("living");
    let planet = &mut rules.planet;
    (planet.lakes, planet.wrap, planet.storms, planet.tunnels, planet.one_way_tunnels) = (3, true, 2, 2, 1);
    (rules.start.cash, rules.start.plots) =
        (PerSeat([18_800, 1000, 12_000, 400].map(Money)), PerSeat([2; 4]));
    PlanetCode::new(&rules, 987_654_321).expect("it has no map").apply(&mut rules);
    rules
}

pub fn rules(tour: &mut Tour) {
    tour.order("house-plain", Screen::HouseRules);
    tour.order("house-example", Menu::Sheet(Sheet::Map));
    tour.stop("house-setup", 1.0, |world| {
        world.resource_mut::<Draft>().sheet = Sheet::Game;
        let plan = &mut world.resource_mut::<Choices>().into_inner().plan;
        plan.people.truncate(1);
        (plan.rules, plan.bots.0[2]) =
            (custom(), Bot::NEIGHBOUR.aiming(Aim::Colony).expect("it is an expert"));
        Screen::Setup.show(world);
    });
    tour.order("house-game", Screen::HouseRules);
    for sheet in [Sheet::Seats, Sheet::Planet, Sheet::Map, Sheet::Summary] {
        tour.order(&format!("house-{sheet:?}").to_lowercase(), Menu::Sheet(sheet));
    }
    tour.stop("house-files", 0.3, |world| {
        [Menu::SaveRules, Menu::Sheet(Sheet::Files)].into_iter().for_each(|menu| order(world, menu))
    });
    tour.stop("house-flawed", 0.3, |world| {
        world.resource_mut::<Bulletin>().text = None;
        order(world, Menu::Sheet(Sheet::Seats));
        (0..3).for_each(|_| order(world, Menu::Turn(Dial::Mules(ME), 1)));
    });
}

pub fn living_planet(tour: &mut Tour) {
    tour.stop("living-landing", 2.5, |world| {
        let mut rules = custom();
        (rules.start.cash, rules.personal.chance) = (PerSeat([Money(8_888); 4]), 0);
        // No planet can pass this.
        (rules.rounds, rules.planet.fair, rules.checks.spacing, rules.checks.tries) = (8, true, 12, 2);
        sit(world, Plan { rules, ..plan(1) });
        play_to(world, |_| true);
    });
    tour.play_to("living-rig", 0.6, |view| is_offered_a_rig(view, ME).is_some());
    tour.play_to("living-walking", 0.6, |view| {
        view.mule(Post::LedBy(ME)).is_some_and(|mule| mule.rig.is_some()) && !view.turn(ME).place.is_in_town()
    });
    tour.play_to("living-land", 0.6, |view| late(view, Phase::RoundStart));
    tour.stop("living-tending", 1.0, |world| {
        play_to(world, |view| late(view, Phase::Development) && view.turn(ME).stage == Stage::Briefing);
        let land = world.resource::<LocalGame>().view().land();
        let farm = land.owned_by(ME).max_by_key(|&plot| land[plot].mule == Some(Good::Food));
        farm.into_iter().for_each(|plot| order(world, Wish::Plot(plot)));
    });
    tour.play_to("living-migration", 2.2, |view| late(view, Phase::Production));
    tour.stop("living-inspector", 2.0, |world| {
        let land = world.resource::<LocalGame>().view().land();
        let mine = land.working().map(|(plot, ..)| plot).max_by_key(|&plot| land[plot].rig.is_some());
        mine.into_iter().for_each(|plot| order(world, Wish::Plot(plot)));
    });
    tour.play_to("living-event", 1.6, |view| late(view, Phase::ColonyEvent));
    tour.stop("living-ending", 2.0, |world| play_to(world, |_| false));
}
