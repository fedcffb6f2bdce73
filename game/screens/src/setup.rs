//! Sets up a local game: its level, the player's species and name, the rivals, and the options.

use std::sync::LazyLock;

use bevy::prelude::*;
use faracre_bots::estimate::solo_game_minutes;
use faracre_core::{FrameSet, Screen};
use faracre_features::rule_editor::{RulesProblem, RulesReview};
use faracre_platform::{Backend, Platform};
use faracre_rules::economy::{food_need, turn_units};
use faracre_rules::planet::PlanetCode;
use faracre_rules::{Rules, Seat, Species};
use faracre_scene::PaintBadges;
use faracre_scene::figures::{self, FigurePose};
use faracre_scene::palette::*;
use faracre_session::{
    GamePlan, Navigation, NextGameChoices, aim_of, name_field, next_selectable_bot, preset_rules,
    start_local_game, with_next_aim, words,
};
use faracre_ui::widgets::{Button, ButtonStyle, paint_choice_button, paint_page_frame};
use faracre_ui::{Action, Actions, AnyAction, Canvas, SplitRect, Toast, rect_centred_on};

use crate::fairness_meter;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            handle_actions.in_set(FrameSet::HandleActions),
            paint.in_set(FrameSet::Paint).run_if(in_state(Screen::Setup)),
        ),
    );
}

/// The presets are parsed once, since parsing them in every frame would be slow.
static PARSED_PRESETS: LazyLock<[(&str, Rules); Rules::ALL_PRESETS.len()]> =
    LazyLock::new(|| Rules::ALL_PRESETS.map(|name| (name, preset_rules(name))));

/// These are the choices on the set-up screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SetupAction {
    Level(&'static str),
    Species(Species),
    NextRival(Seat),
    NextAim(Seat),
    /// Moves somebody who plays alone to the next colour.
    NextSeat,
    NextClocks,
    ToggleSimultaneous,
    DailyPlanet,
    Start,
}

impl Action for SetupAction {}

fn handle_actions(
    mut actions: Actions<SetupAction>,
    mut commands: Commands,
    mut next_game: ResMut<NextGameChoices>,
    mut toast: ResMut<Toast>,
) {
    let plan = &mut next_game.plan;
    for action in actions.read() {
        match action {
            // Choosing the level again would wipe the house rules.
            SetupAction::Level(name) if name == plan.rules.differences().preset => {}
            SetupAction::Level(name) => (plan.rules, plan.simultaneous) = (preset_rules(name), None),
            SetupAction::Species(species) => plan.people[0].species = species,
            SetupAction::NextRival(seat) => plan.bots[seat] = next_selectable_bot(plan.bots[seat]),
            SetupAction::NextAim(seat) => plan.bots[seat] = with_next_aim(plan.bots[seat]),
            SetupAction::DailyPlanet => {
                plan.planet = plan.planet.is_none().then(|| PlanetCode::daily(Platform::days_since_epoch()))
            }
            SetupAction::NextSeat => plan.move_to_next_seat(),
            SetupAction::NextClocks => plan.clocks = plan.clocks.next(),
            SetupAction::ToggleSimultaneous => plan.simultaneous = Some(!plan.is_simultaneous()),
            SetupAction::Start => {
                match (RulesProblem::find_in(&plan.rules_with_table_options()), plan.clone()) {
                    (Some(problem), _) => toast.show_warning(problem.explanation()),
                    (None, plan) => commands.queue(|world: &mut World| start_local_game(world, plan)),
                }
            }
        }
    }
}

fn paint(next_game: Res<NextGameChoices>, review: Res<RulesReview>, mut canvas: Canvas) {
    let (c, plan) = (&mut canvas, &next_game.plan);
    let (gap, row) = (c.menu_gap(), c.row_height());
    let (mut head, mut body) = paint_page_frame(c, t!("set-up"), Navigation::Title);
    let width = c.wide_or_compact(288.0, 200.0);
    c.paint_menu_item(
        head.cut_right(width, gap),
        Button::new(t!("house-rules"), Screen::HouseRules).highlight_if(review.differs_from_preset()),
    );
    c.paint_menu_item(
        head.cut_right(width, gap),
        Button::new(t!("daily-planet"), SetupAction::DailyPlanet).highlight_if(plan.planet.is_some()),
    );
    let (options, seats) = (
        body.cut_bottom(row, gap).split_into_columns(4, gap),
        body.cut_bottom(row, 4.0).split_into_columns(plan.rules.seats.get(), gap),
    );
    let mut note = body.cut_bottom(c.wide_or_compact(52.0, 46.0), c.wide_or_compact(10.0, 6.0));
    if review.differs_from_preset() {
        fairness_meter::paint_small_meter(
            c,
            note.cut_right(c.wide_or_compact(400.0, 290.0), gap).inflate(c.wide_or_compact(-3.0, 0.0)),
            &review,
        );
    }

    let levels = body
        .cut_top(c.wide_or_compact(104.0, 50.0), gap + 2.0)
        .split_into_columns(PARSED_PRESETS.len(), c.wide_or_compact(10.0, 5.0));
    for (index, ((name, rules), area)) in (0..).zip(PARSED_PRESETS.iter().zip(levels)) {
        let is_chosen = *name == review.differences.preset;
        // Choosing another level discards the house rules, so it needs confirming.
        let guard =
            (!is_chosen && PARSED_PRESETS.iter().all(|(_, preset)| *preset != plan.rules)).then_some(index);
        paint_preset_button(
            c,
            area,
            name,
            if is_chosen { &plan.rules } else { rules },
            plan,
            is_chosen,
            guard,
        );
    }
    for (kind, area) in Species::ALL.into_iter().zip(body.split_into_columns(8, gap)) {
        paint_species_button(c, area, kind, plan);
    }
    for (seat, area) in plan.rules.seats().zip(seats) {
        if seat == plan.first_person_seat() {
            paint_own_seat(c, area, seat, plan)
        } else {
            paint_rival_seat(c, area, seat, plan)
        }
    }
    c.vertically_centred_paragraph(
        &help_text(c, &next_game, &review),
        note,
        c.wide_or_compact(18.0, 13.0),
        DUNE,
        true,
    );

    c.paint_menu_item(options[0], Button::new(t!("people-here", count = plan.people.len()), Screen::Players));
    c.paint_menu_item(
        options[1],
        Button::new(t!(format!("clocks-{}", plan.clocks.key())), SetupAction::NextClocks),
    );
    let pace = if plan.is_simultaneous() { t!("develop-at-once") } else { t!("develop-in-turn") };
    c.paint_menu_item(options[2], Button::new(pace, SetupAction::ToggleSimultaneous));
    c.paint_menu_item(options[3], Button::new(t!("start"), SetupAction::Start).with_style(ButtonStyle::Main));
    c.set_default_focus(SetupAction::Start);
}

/// Returns a description of the item that the pointer or the focus is on, or else of the rules.
fn help_text(c: &Canvas, next_game: &NextGameChoices, review: &RulesReview) -> String {
    let hovered = c.focus.hotspots.iter().rfind(|spot| c.is_hovered(spot.area)).map(|spot| &spot.action);
    match hovered.or(c.focus.action.as_ref()).and_then(AnyAction::downcast) {
        _ if c.focus.armed.is_some() => t!("level-replaces-rules"),
        Some(SetupAction::Level(name)) => t!(format!("level-{name}-blurb")),
        Some(SetupAction::Species(species)) => t!(format!("species-{}-blurb", species.key())),
        Some(SetupAction::NextRival(seat)) => {
            t!(format!("bot-{}-about", next_game.plan.bots[seat].key()))
        }
        Some(SetupAction::NextAim(seat)) => {
            t!(format!("aim-{}-about", aim_of(next_game.plan.bots[seat]).unwrap_or_default().name()))
        }
        Some(SetupAction::NextSeat) => t!("other-seat-about"),
        _ => review.summary_text(),
    }
}

fn paint_own_seat(c: &mut Canvas, mut area: Rect, seat: Seat, plan: &GamePlan) {
    if plan.people.len() == 1 {
        let corner = area.cut_left(area.height(), 4.0);
        let (face, ..) = paint_choice_button(
            c,
            corner,
            &t!("other-seat", seat = words::seat_colour_name(seat)),
            SetupAction::NextSeat,
            true,
        );
        c.paint_seat_badge(seat, face.center(), c.wide_or_compact(17.0, 14.0));
    }
    let hint = t!("name-hint", name = plan.person_name(0));
    c.paint_text_field(area, name_field(0), &plan.people[0].name, hint, SetupAction::Start);
}

fn paint_rival_seat(c: &mut Canvas, area: Rect, seat: Seat, plan: &GamePlan) {
    paint_rival_button(c, area, seat, plan);
    c.paint_seat_badge(seat, area.min + 5.0, c.wide_or_compact(11.0, 8.0));
}

fn paint_rival_button(c: &mut Canvas, mut area: Rect, seat: Seat, plan: &GamePlan) {
    let Some(bot) = plan.bot_at(seat) else {
        c.panel(area, PLUM);
        c.vertically_centred_paragraph(
            &plan.person_name(seat.index()),
            area.inflate(-6.0),
            c.wide_or_compact(22.0, 16.0),
            CREAM,
            true,
        );
        return;
    };
    if aim_of(bot).is_some() {
        let button = Button::new(t!("other-aim"), SetupAction::NextAim(seat)).with_icon("icon/aim", 0);
        c.paint_menu_item(area.cut_right(area.height(), 4.0), button);
    }
    c.paint_menu_item(area, Button::new(words::bot_name(bot), SetupAction::NextRival(seat)));
}

fn paint_preset_button(
    c: &mut Canvas,
    area: Rect,
    name: &'static str,
    rules: &Rules,
    plan: &GamePlan,
    is_chosen: bool,
    guard: Option<u32>,
) {
    let action = guard.map_or(SetupAction::Level(name).into(), |guard| {
        c.arm_or_confirm(SetupAction::Level(name).into(), guard)
    });
    let is_armed = guard.is_some_and(|guard| c.awaits_confirmation(guard));
    let title = if is_armed { t!("sure") } else { t!(format!("level-{name}")) };
    let (face, ink, soft) = paint_choice_button(c, area, &title, action, is_chosen);
    let minutes = t!(
        "level-minutes",
        minutes = solo_game_minutes(&rules.clone().with_clocks(plan.clocks), plan.people[0].species)
    );
    let mut space = face.inflate(c.wide_or_compact(-10.0, -3.0));
    c.text(
        title,
        space.cut_top(c.wide_or_compact(38.0, 25.0), 0.0).center(),
        c.wide_or_compact(24.0, 17.0),
        ink,
    )
    .align_centre()
    .fit_width(space.width());
    let lines =
        c.wide_or_compact(vec![t!("level-rounds", rounds = rules.rounds), minutes.clone()], vec![minutes]);
    for (line, row) in lines.iter().zip(space.split_into_rows(lines.len(), 0.0)) {
        c.text(line, row.center(), c.wide_or_compact(15.0, 12.0), soft).align_centre().fit_width(row.width());
    }
}

fn paint_species_button(c: &mut Canvas, area: Rect, species: Species, plan: &GamePlan) {
    let (rules, seat, is_chosen) = (&plan.rules, plan.first_person_seat(), species == plan.people[0].species);
    let name = t!(format!("species-{}", species.key()));
    let (face, ink, soft) = paint_choice_button(c, area, &name, SetupAction::Species(species), is_chosen);
    let (scale, width) = (c.wide_or_compact(0.92, 0.46), face.width() - 8.0);
    let at = |y: f32| vec2(face.center().x, face.min.y + y);
    c.panel(
        rect_centred_on(at(70.0 * scale), 114.0 * scale, 114.0 * scale),
        if is_chosen { DUNE } else { DUSK },
    )
    .fully_rounded();
    figures::paint_settler(
        c,
        FigurePose { cheers: is_chosen, ..FigurePose::new(seat, at(128.0 * scale), scale) },
        species,
    );
    c.text(name, at(c.wide_or_compact(142.0, 70.0)), c.wide_or_compact(19.0, 14.0), ink)
        .align_centre()
        .fit_width(width);
    if !c.is_compact() {
        let turn = rules.turn_unit(seat, species) * turn_units(rules, 1, food_need(rules, 1));
        c.text(words::format_money(rules.starting_cash(seat, species, false)), at(167.0), 18.0, ink)
            .align_centre();
        c.text(t!("species-turn", seconds = words::seconds_rounded_up(turn)), at(188.0), 14.0, soft)
            .align_centre()
            .fit_width(width);
    }
    let (foot, size) = (at(face.height() - c.wide_or_compact(20.0, 14.0)), c.wide_or_compact(14.0, 12.0));
    match species {
        Species::Pipwing => c.paint_text_pill(t!("species-easier"), foot, size, LIME, INK),
        Species::Human => c.paint_text_pill(t!("species-harder"), foot, size, BERRY, CREAM),
        _ => {}
    }
}
