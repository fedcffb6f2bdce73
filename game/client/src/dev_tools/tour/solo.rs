//! Adds the tour's stops for the campaign, the daily challenge, the planet editor and the review.

use bevy::prelude::*;
use faracre_core::Screen;
use faracre_features::campaign::{Campaign, CampaignAction};
use faracre_features::game_review::{ReviewAction, ReviewPage};
use faracre_features::planet_editor::{Brush, PlanetDesign, PlanetEditor, PlanetEditorAction};
use faracre_rules::{Climate, DailyChallenge, Money, Phase, Species, Stage};
use faracre_screens::{PlanetEditorTab, ToggleMore};
use faracre_session::progress::{DailyRecord, PlanetRecord, Progress, keep_progress};
use faracre_session::{GamePlan, SharedLink};

use super::staging::{PLAYER_SEAT, SEED, TourBuilder, play_to, send_action, start_staged_game};

pub fn add_review_stops(tour: &mut TourBuilder) {
    tour.add_stop("review", 0.6, |world| Screen::Review.switch_to(world));
    for (name, page) in [
        ("second", ReviewPage::Mistake(1)),
        ("third", ReviewPage::Mistake(2)),
        ("best", ReviewPage::Best),
        ("luck", ReviewPage::Luck),
    ] {
        tour.send_action(&format!("review-{name}"), ReviewAction::Show(page));
    }
}

pub fn add_mission_stops(tour: &mut TourBuilder) {
    let challenge = DailyChallenge { number: 2 };
    tour.add_stop("campaign", 0.6, move |world| {
        for (name, goals) in [("01-first-furrow", [true; 3]), ("02-dimmer", [true, false, false])] {
            keep_progress(world, Progress::of_planet(name, PlanetRecord { goals, score: Money(18_888) }));
        }
        let record = DailyRecord { score: Money(28_888), place: 2, tries: 3, on_time: true };
        keep_progress(world, Progress::of_daily(challenge, record));
        send_action(world, CampaignAction::OpenStarMap);
    });
    for planet in 0..12 {
        tour.add_stop(&format!("mission-{}", planet + 1), 0.2, move |world| {
            send_action(world, CampaignAction::OpenPlanet(planet))
        });
    }
    for climate in [Climate::Ice, Climate::Jungle, Climate::Volcanic] {
        tour.add_stop(&format!("{}-landing", climate.key()), 1.5, move |world| {
            let planets = &world.resource::<Campaign>().planets;
            let planet = planets
                .iter()
                .find(|planet| planet.rules.climate == climate)
                .expect("the campaign visits every climate");
            let plan = GamePlan { seed: Some(SEED), ..GamePlan::new(planet.rules.clone(), Species::Tinker) };
            start_staged_game(world, plan.with_mission_cast().expect("the campaign's bots exist"));
            play_to(world, |_| true);
        });
        tour.play_to(&format!("{}-turn", climate.key()), 0.6, |view| {
            view.round() >= 4
                && view.phase() == Phase::Development
                && view.turn(PLAYER_SEAT).stage == Stage::Walking
        });
    }
    tour.play_to("mission-report", 2.0, |view| view.phase() == Phase::Report);
    tour.add_stop("mission-ending", 3.5, |world| play_to(world, |_| false));
    tour.add_stop("daily", 0.6, move |world| {
        _ = world.write_message(SharedLink::Daily(challenge, Some(Money(31_888))))
    });
    tour.add_stop("title-more", 0.6, |world| {
        Screen::Title.switch_to(world);
        send_action(world, ToggleMore);
    });
}

pub fn add_planet_editor_stops(tour: &mut TourBuilder) {
    let seats = tour.size.rules("standard").seats;
    tour.add_stop("editor", 1.0, move |world| {
        let mut design = PlanetDesign::flat("standard", seats, Climate::Jungle).with_random_peaks(SEED);
        let brushes = [Brush::Lake, Brush::Deposit].into_iter().chain(seats.iter().map(Brush::Estate));
        for (plot, brush) in design.cells.grid().plots().step_by(5).zip(brushes) {
            // A brush that the river refuses is simply left out.
            _ = design.paint(plot, brush);
        }
        world.write_message(SharedLink::Planet(design.to_code()));
    });
    tour.add_stop("editor-refusal", 0.3, |world| {
        world.resource_mut::<PlanetEditor>().refusal = Some("editor-too-many-lakes")
    });
    tour.send_action("editor-fairness", PlanetEditorTab::Fairness);
    tour.send_action("editor-game", PlanetEditorTab::Game);
    tour.add_stop("editor-cleared", 0.6, |world| {
        send_action(world, PlanetEditorAction::Clear);
        send_action(world, PlanetEditorTab::Paint);
    });
}
