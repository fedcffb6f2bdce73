//! Asks the table's leader which game and how hard, and tells the others the answers.

use faracre_core::Screen;
use faracre_features::rule_editor::RulesReview;
use faracre_lockstep::protocol::Roster;
use faracre_rules::{Clocks, Species};
use faracre_scene::palette::*;
use faracre_session::online::{STAND_IN_WAIT_SECONDS, TableAction, may_change_settings};
use faracre_ui::Canvas;
use faracre_ui::layout::{Element, column, paragraph};
use faracre_ui::widgets::{Button, options};

use super::opened::LobbyAction;
use crate::fairness_meter;
use crate::game_choices::{
    ChosenGame, clock_choices, difficulty_choices, level_choices, more_button, turn_choices,
};
use crate::table_choices::variant_choices;

pub fn game_options<'a>(
    c: &mut Canvas,
    roster: &Roster,
    review: &RulesReview,
    shows_more: bool,
) -> Element<'a> {
    let (settings, leads) = (&roster.settings, may_change_settings(roster));
    // The table's rules already have its clocks.
    let game = ChosenGame { rules: &review.rules, review, clocks: Clocks::Normal, species: Species::Tinker };
    let free_seats = roster.chairs.seats().filter(|&seat| roster.chairs[seat].member().is_none());
    let rivals: Vec<_> =
        free_seats.map(|seat| (seat, settings.bots[seat].parse().unwrap_or_default())).collect();
    let is_at_once = settings.simultaneous || review.rules.simultaneous;
    let which = match leads && !roster.is_public {
        true => level_choices(c, &game, TableAction::Preset),
        false => column()
            .child(game.summary())
            .children(review.differs_from_preset().then(|| fairness_meter::small_meter(review))),
    };
    let speed =
        (settings.speed != 1.0).then(|| paragraph(t!("lobby-speed", speed = settings.speed), 14.0, DUNE));
    let house_rules =
        Button::new(t!("house-rules"), Screen::HouseRules).highlight_if(review.differs_from_preset());
    let page = column().gap(12.0).child(which).children(speed);
    let turns = if is_at_once { t!("develop-at-once") } else { t!("develop-in-turn") };
    let pace = |is_fast| if is_fast { t!("bots-fast") } else { t!("bots-slow") };
    if !leads {
        let facts = [
            (t!("turns"), turns),
            (t!("clocks"), t!(format!("clocks-{}", settings.clocks.key()))),
            (t!("bots-turns"), pace(settings.fast_forwards)),
            (t!("stand-in"), t!("stand-in-wait", seconds = settings.stand_in_wait)),
        ];
        let fact = |(name, value): (String, String)| {
            paragraph(t!("dial-is", dial = name, value = value), 14.0, DUNE)
        };
        return page.child(column().gap(2.0).children(facts.map(fact))).child(house_rules);
    }
    let more = shows_more.then(|| {
        let waits = STAND_IN_WAIT_SECONDS.map(|wait| {
            (
                t!("stand-in-wait", seconds = wait),
                TableAction::StandInWait(wait),
                wait == settings.stand_in_wait,
            )
        });
        let paces = [true, false].map(|is_fast| {
            (pace(is_fast), TableAction::FastForward(is_fast), is_fast == settings.fast_forwards)
        });
        let spectators = [(t!("spectators-welcome"), true), (t!("spectators-refused"), false)].map(
            |(label, are_allowed)| {
                (label, TableAction::AllowSpectators(are_allowed), are_allowed != settings.refuses_spectators)
            },
        );
        column()
            .gap(12.0)
            .child(house_rules)
            .children((!roster.is_public).then(|| variant_choices(&review.rules, TableAction::Option)))
            .child(clock_choices(settings.clocks, TableAction::Clocks))
            .child(options(t!("bots-turns"), paces))
            .child(options(t!("stand-in"), waits))
            .child(options(t!("spectators-heading"), spectators))
    });
    let has_choice_of_turns = !roster.is_public && !review.rules.simultaneous;
    page.children(has_choice_of_turns.then(|| turn_choices(is_at_once, TableAction::Simultaneous)))
        .children((!rivals.is_empty()).then(|| difficulty_choices(&rivals, TableAction::Difficulty)))
        .child(more_button(shows_more, LobbyAction::ToggleMore))
        .children(more.map(|more| more.revealed_when_new("more")))
}
