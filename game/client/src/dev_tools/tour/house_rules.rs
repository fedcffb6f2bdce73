//! Adds the tour's stops for house rules, and for a living planet with everything that the generator can add.

use super::staging::GameSize;
use super::staging::tournament_level_plan;
use bevy::prelude::*;
use faracre_bots::{Aim, Bot};
use faracre_core::Screen;
use faracre_features::rule_editor::{EditorTab, RuleEditorAction, RuleOption, RulesDraft};
use faracre_rules::planet::PlanetCode;
use faracre_rules::{Good, Money, MuleLocation, Phase, Rules, SeatCount, Stage};
use faracre_session::{GamePlan, LocalGame, NextGameChoices, PlayerIntent};
use faracre_ui::Toast;

use super::staging::{
    PLAYER_SEAT, TourBuilder, is_late_game_phase, play_to, send_action, shop_offering_rig, start_staged_game,
};

pub fn sample_house_rules(size: GameSize) -> Rules {
    let mut rules = size.rules("living");
    let planet = &mut rules.planet;
    (planet.lakes, planet.wrap, planet.storms, planet.tunnels, planet.one_way_tunnels) = (3, true, 2, 2, 1);
    (rules.start.cash, rules.start.plots) =
        (rules.per_seat(|seat| Money([18_800, 1000, 12_000, 400][seat.index() % 4])), rules.per_seat(|_| 2));
    PlanetCode::new(&rules, 987_654_321).expect("it has no map").apply(&mut rules);
    rules
}

pub fn add_house_rules_stops(tour: &mut TourBuilder) {
    let size = tour.size;
    tour.send_action("house-plain", Screen::HouseRules);
    tour.send_action("house-example", RuleEditorAction::OpenTab(EditorTab::Map));
    tour.add_stop("house-setup", 1.0, move |world| {
        world.resource_mut::<RulesDraft>().tab = EditorTab::Game;
        let plan = &mut world.resource_mut::<NextGameChoices>().into_inner().plan;
        plan.people.truncate(1);
        (plan.rules, plan.bots[SeatCount::STANDARD.as_slice()[2]]) =
            (sample_house_rules(size), Bot::NEIGHBOUR.with_aim(Aim::Colony).expect("it is an expert"));
        Screen::Setup.switch_to(world);
    });
    tour.send_action("house-game", Screen::HouseRules);
    for tab in [EditorTab::Seats, EditorTab::Planet, EditorTab::Map, EditorTab::Summary] {
        tour.send_action(&format!("house-{tab:?}").to_lowercase(), RuleEditorAction::OpenTab(tab));
    }
    tour.add_stop("house-files", 0.3, |world| {
        [RuleEditorAction::SaveRules, RuleEditorAction::OpenTab(EditorTab::Files)]
            .into_iter()
            .for_each(|action| send_action(world, action))
    });
    tour.add_stop("house-flawed", 0.3, |world| {
        world.resource_mut::<Toast>().text = None;
        send_action(world, RuleEditorAction::OpenTab(EditorTab::Seats));
        (0..3).for_each(|_| send_action(world, RuleEditorAction::Turn(RuleOption::Mules(PLAYER_SEAT), 1)));
    });
}

pub fn add_living_planet_stops(tour: &mut TourBuilder) {
    let size = tour.size;
    tour.add_stop("living-landing", 2.5, move |world| {
        let mut rules = sample_house_rules(size);
        (rules.start.cash, rules.personal.chance) = (rules.per_seat(|_| Money(8_888)), 0);
        // No planet can pass these checks, so the landing shows the warning about them.
        (rules.rounds, rules.planet.fair, rules.checks.spacing, rules.checks.tries) = (8, true, 12, 2);
        start_staged_game(world, GamePlan { rules, ..tournament_level_plan(size, 1) });
        play_to(world, |_| true);
    });
    tour.play_to("living-rig", 0.6, |view| shop_offering_rig(view, PLAYER_SEAT).is_some());
    tour.play_to("living-walking", 0.6, |view| {
        view.mule(MuleLocation::LedBy(PLAYER_SEAT)).is_some_and(|mule| mule.rig.is_some())
            && !view.turn(PLAYER_SEAT).place.is_in_town()
    });
    tour.play_to("living-land", 0.6, |view| is_late_game_phase(view, Phase::RoundStart));
    tour.add_stop("living-tending", 1.0, |world| {
        play_to(world, |view| {
            is_late_game_phase(view, Phase::Development) && view.turn(PLAYER_SEAT).stage == Stage::Briefing
        });
        let land = world.resource::<LocalGame>().view().land();
        let farm = land.owned_by(PLAYER_SEAT).max_by_key(|&plot| land[plot].mule == Some(Good::Food));
        farm.into_iter().for_each(|plot| send_action(world, PlayerIntent::Plot(plot)));
    });
    tour.play_to("living-migration", 2.2, |view| is_late_game_phase(view, Phase::Production));
    tour.add_stop("living-inspector", 2.0, |world| {
        let land = world.resource::<LocalGame>().view().land();
        let mine = land.working_mules().map(|(plot, ..)| plot).max_by_key(|&plot| land[plot].rig.is_some());
        mine.into_iter().for_each(|plot| send_action(world, PlayerIntent::Plot(plot)));
    });
    tour.play_to("living-event", 1.6, |view| is_late_game_phase(view, Phase::ColonyEvent));
    tour.add_stop("living-ending", 2.0, |world| play_to(world, |_| false));
}
