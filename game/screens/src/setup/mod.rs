//! Sets up a local game with three questions: who, which game and how hard. The rest is under "more".

mod actions;

use bevy::prelude::*;
use faracre_bots::Bot;
use faracre_core::{FrameSet, Screen};
use faracre_features::rule_editor::RulesReview;
use faracre_rules::{Good, Seat};
use faracre_scene::figures::FigurePose;
use faracre_scene::palette::*;
use faracre_scene::{figures, portrait, seat_badge};
use faracre_session::{GamePlan, Navigation, NextGameChoices, name_field, words};
use faracre_ui::Canvas;
use faracre_ui::layout::{Element, SplitRect, column, drawing, grid, line, row};
use faracre_ui::widgets::{Button, Page, button_row, choice_card, section, text_field, title_and_detail};

use crate::game_choices::{
    ChosenGame, bot_portrait, clock_choices, difficulty_choices, level_choices, more_button, rival_choices,
    species_choices, strength_stars, turn_choices,
};
use crate::table_choices::{seat_count_choices, variant_choices};
use actions::OpenedChoices;

pub use actions::SetupAction;

pub fn plugin(app: &mut App) {
    app.add_plugins(actions::plugin)
        .add_systems(Update, paint.in_set(FrameSet::Paint).run_if(in_state(Screen::Setup)));
}

fn paint(
    next_game: Res<NextGameChoices>,
    review: Res<RulesReview>,
    opened: Res<OpenedChoices>,
    mut canvas: Canvas,
) {
    let (c, plan) = (&mut canvas, &next_game.plan);
    let game = ChosenGame {
        rules: &plan.rules,
        review: &review,
        clocks: plan.clocks,
        species: plan.people[0].species,
    };
    let rivals: Vec<_> = plan.rules.seats().filter_map(|seat| Some((seat, plan.bot_at(seat)?))).collect();
    let (who, which) = (who_plays(plan, &opened), level_choices(c, &game, SetupAction::Level));
    let how_hard = (!rivals.is_empty()).then(|| difficulty_choices(&rivals, SetupAction::Difficulty));
    let more = more_button(opened.more, SetupAction::ToggleMore);
    let questions = if c.viewport().is_narrow() {
        column().gap(12.0).child(who).child(which).children(how_hard).child(more)
    } else {
        let left = column().gap(12.0).child(who).children(how_hard).child(more);
        row()
            .gap(16.0)
            .style(|node| node.align_items = AlignItems::Start)
            .child(left.grow())
            .child(which.grow())
    };
    let more =
        opened.more.then(|| more_choices(plan, &review, &rivals, opened.rival).revealed_when_new("more"));
    let body = match c.viewport().is_upright() && !opened.more {
        true => column().gap(8.0).child(line_up(plan).expand()).child(questions),
        false => column().gap(12.0).child(questions).children(more).child(line_up(plan).expand()),
    };
    Page::new(t!("set-up"), Navigation::Title)
        .buttons([Button::new(t!("start"), SetupAction::Start).main()])
        .show_scrolling(c, "setup", body);
    c.set_default_focus(SetupAction::Start);
}

fn who_plays<'a>(plan: &GamePlan, opened: &OpenedChoices) -> Element<'a> {
    let (seat, person) = (plan.first_person_seat(), &plan.people[0]);
    let (card, ink, soft) = choice_card(SetupAction::ToggleSpecies, opened.species);
    let species = column()
        .gap(0.0)
        .child(line(t!(format!("species-{}", person.species.key())), 15.0, ink))
        .child(line(t!("change"), 12.0, soft));
    let card =
        card.rigid().gap(5.0).padding(6.0, 4.0).child(portrait(seat, person.species, 40.0)).child(species);
    let name = text_field(
        name_field(0),
        &person.name,
        t!("name-hint", name = plan.person_name(0)),
        SetupAction::Start,
    );
    let people = Button::new(t!("people-here", count = plan.people.len()), Screen::Players);
    let (icon, others) = match plan.people.len() {
        1 => (Some(people.with_icon("icon/people", 0)), None),
        _ => (None, Some(people)),
    };
    let species =
        opened.species.then(|| species_choices(&plan.rules, seat, person.species, SetupAction::Species));
    // Several people will want this choice, so they needn't look for it under "more".
    let turns =
        (plan.people.len() > 1).then(|| turn_choices(plan.is_simultaneous(), SetupAction::Simultaneous));
    let you = row().gap(6.0).stretch_children().child(card).child(name.grow()).children(icon);
    section(t!("who-plays"), column().child(you).children(species).children(others).children(turns))
}

fn more_choices<'a>(
    plan: &GamePlan,
    review: &RulesReview,
    rivals: &[(Seat, Bot)],
    opened: Option<Seat>,
) -> Element<'a> {
    let extras = button_row([
        Button::new(t!("house-rules"), Screen::HouseRules).highlight_if(review.differs_from_preset()),
        Button::new(t!("planet-editor"), Screen::PlanetEditor),
    ]);
    let colour = |seat: Seat| {
        let (card, ..) = choice_card(SetupAction::Seat(seat), seat == plan.first_person_seat());
        card.padding(0.0, 0.0)
            .centred()
            .labelled(t!("other-seat", seat = words::seat_colour_name(seat)))
            .child(seat_badge(seat, 28.0))
    };
    let colours = (plan.people.len() == 1)
        .then(|| section(t!("your-colour"), grid(48.0).gap(6.0).children(plan.rules.seats().map(colour))));
    let rival = |&(seat, bot): &(Seat, Bot)| {
        let (card, ink, soft) = choice_card(SetupAction::ToggleRival(seat), opened == Some(seat));
        let words =
            title_and_detail(words::bot_name(bot), words::seat_colour_and_team(&plan.rules, seat), ink, soft);
        card.child(bot_portrait(seat, bot, 34.0))
            .child(words)
            .child(strength_stars(bot, if opened == Some(seat) { DUNE } else { DUSK }))
    };
    let choices = rivals
        .iter()
        .find(|&&(seat, _)| opened == Some(seat))
        .map(|&(seat, bot)| rival_choices(seat, bot, SetupAction::Rival).revealed_when_new("rival"));
    let rivals = (!rivals.is_empty()).then(|| {
        section(
            t!("each-rival"),
            column().child(grid(260.0).gap(6.0).children(rivals.iter().map(rival))).children(choices),
        )
    });
    let turns =
        (plan.people.len() == 1).then(|| turn_choices(plan.is_simultaneous(), SetupAction::Simultaneous));
    let pace = [clock_choices(plan.clocks, SetupAction::Clocks)].into_iter().chain(turns);
    column()
        .gap(12.0)
        .child(extras)
        .child(seat_count_choices(&plan.rules, plan.people.len(), SetupAction::Option))
        .child(variant_choices(&plan.rules, SetupAction::Option))
        .child(grid(290.0).gap(12.0).children(pace).children(colours))
        .children(rivals)
}

/// Shows the player and a mule on a strip of the planet, in whatever room the questions leave.
fn line_up(plan: &GamePlan) -> Element<'_> {
    drawing(move |c, mut area| {
        if area.height() < 64.0 {
            return;
        }
        let area = area.cut_bottom(area.height().min(200.0), 0.0);
        c.panel(area, ROSE.mix(&DUSK, 0.55));
        c.panel(Rect { min: vec2(area.min.x, area.max.y - 0.34 * area.height()), ..area }, SAND);
        let (scale, ground) =
            ((area.height() / 140.0 * 10.0).floor() / 10.0, area.max.y - 0.1 * area.height());
        for share in [0.08, 0.2, 0.82, 0.93] {
            c.picture("map/peak", vec2(area.min.x + share * area.width(), area.max.y - 0.4 * area.height()))
                .raster_scale(1.2 * scale);
        }
        let settler =
            FigurePose::new(plan.first_person_seat(), vec2(area.center().x + 50.0 * scale, ground), scale);
        figures::paint_led_mule(
            c,
            FigurePose { at: settler.at - vec2(115.0 * scale, 0.0), scale: 0.9 * scale, ..settler },
            Some(Good::Energy),
            settler,
        );
        figures::paint_settler(c, settler, plan.people[0].species);
    })
}
