//! Setting up a local game: level, species, name, rivals and the table's options.

use bevy::prelude::*;
use faracre_bots::estimate::minutes_alone;
use faracre_rules::economy::{food_need, turn_units};
use faracre_rules::planet::PlanetCode;
use faracre_rules::{Rules, Seat, Species};

use super::house::meter;
use super::page::{option, page};
use super::{Screen, preset};
use crate::canvas::palette::*;
use crate::canvas::{Button, Canvas, Look, Split, around};
use crate::controls::{Command, Field, Fields, Menu};
use crate::house::Review;
use crate::scene::figures::{self, Figure};
use crate::table::{Plan, aim_of, next_aim, next_rival};
use crate::{Step, platform, words};

pub fn plugin(app: &mut App) {
    app.init_resource::<Choices>();
    app.add_systems(
        Update,
        (choose.in_set(Step::Obey), paint.in_set(Step::Paint).run_if(in_state(Screen::Setup))),
    );
}

#[derive(Resource)]
pub struct Choices {
    pub plan: Plan,
    presets: [(&'static str, Rules); Rules::ALL_PRESETS.len()],
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            plan: Plan::new(preset("standard"), Species::Tinker),
            presets: Rules::ALL_PRESETS.map(|name| (name, preset(name))),
        }
    }
}

pub fn choose(
    mut commands: MessageReader<Command>,
    mut choices: ResMut<Choices>,
    fields: Res<Fields>,
    screen: Res<State<Screen>>,
) {
    let plan = &mut choices.plan;
    plan.people.iter_mut().zip(&fields.names).for_each(|(person, name)| person.name.clone_from(name));
    for &command in commands.read() {
        match command {
            // Choosing the level again would wipe the house rules.
            Command::Menu(Menu::Level(name)) if name != plan.rules.differences().preset => {
                (plan.rules, plan.simultaneous) = (preset(name), None)
            }
            Command::Menu(Menu::Species(person, species)) => {
                plan.people.get_mut(person).into_iter().for_each(|person| person.species = species)
            }
            Command::Menu(Menu::NextRival(seat)) => plan.bots[seat] = next_rival(plan.bots[seat]),
            Command::Menu(Menu::NextAim(seat)) => plan.bots[seat] = next_aim(plan.bots[seat]),
            Command::Menu(Menu::DailyPlanet) if *screen == Screen::Setup => {
                plan.planet = plan.planet.is_none().then(|| PlanetCode::daily(platform::today()))
            }
            Command::Menu(Menu::NextSeat) => plan.move_on(),
            Command::Menu(Menu::NextClocks) => plan.clocks = plan.clocks.next(),
            Command::Menu(Menu::ToggleSimultaneous) => plan.simultaneous = Some(!plan.is_simultaneous()),
            _ => {}
        }
    }
}

fn paint(choices: Res<Choices>, review: Res<Review>, mut canvas: ResMut<Canvas>) {
    let (c, plan) = (&mut *canvas, &choices.plan);
    let (gap, row) = (c.gap(), c.row());
    let (mut head, mut body) = page(c, t!("set-up"), Menu::Title);
    let width = c.pick(288.0, 200.0);
    c.item(
        head.cut_right(width, gap),
        Button::new(t!("house-rules"), Screen::HouseRules).chosen(review.is_custom()),
    );
    c.item(
        head.cut_right(width, gap),
        Button::new(t!("daily-planet"), Menu::DailyPlanet).chosen(plan.planet.is_some()),
    );
    let (options, seats) =
        (body.cut_bottom(row, gap).columns(4, gap), body.cut_bottom(row, 4.0).columns(4, gap));
    let mut note = body.cut_bottom(c.pick(52.0, 46.0), c.pick(10.0, 6.0));
    if review.is_custom() {
        meter::brief(c, note.cut_right(c.pick(400.0, 290.0), gap).inflate(c.pick(-3.0, 0.0)), &review);
    }

    let levels =
        body.cut_top(c.pick(104.0, 50.0), gap + 2.0).columns(choices.presets.len(), c.pick(10.0, 5.0));
    for (index, ((name, rules), area)) in (0..).zip(choices.presets.iter().zip(levels)) {
        let is_chosen = *name == review.differences.preset;
        // Another level takes the place of the house rules.
        let guard =
            (!is_chosen && choices.presets.iter().all(|(_, preset)| *preset != plan.rules)).then_some(index);
        level(c, area, name, if is_chosen { &plan.rules } else { rules }, plan, is_chosen, guard);
    }
    for (kind, area) in Species::ALL.into_iter().zip(body.columns(8, gap)) {
        species(c, area, kind, plan);
    }
    for (seat, area) in Seat::ALL.into_iter().zip(seats) {
        if seat == plan.first_seat() { own_seat(c, area, seat, plan) } else { rival(c, area, seat, plan) }
    }
    c.blurb(&about(c, &choices, &review), note, c.pick(18.0, 13.0), DUNE, true);

    c.item(options[0], Button::new(t!("people-here", count = plan.people.len()), Screen::Players));
    c.item(options[1], Button::new(t!(format!("clocks-{}", plan.clocks.key())), Menu::NextClocks));
    let pace = if plan.is_simultaneous() { t!("develop-at-once") } else { t!("develop-in-turn") };
    c.item(options[2], Button::new(pace, Menu::ToggleSimultaneous));
    c.item(options[3], Button::new(t!("start"), Menu::Start).look(Look::Main));
    c.focus_first_on(Menu::Start);
}

/// Of what the pointer or the focus is on, or else of the rules.
fn about(c: &Canvas, choices: &Choices, review: &Review) -> String {
    let hovered = c.hotspots.iter().rfind(|spot| c.is_hovered(spot.area)).map(|spot| spot.command);
    match hovered.or(c.focus) {
        _ if c.armed.is_some() => t!("level-replaces-rules"),
        Some(Command::Menu(Menu::Level(name))) => t!(format!("level-{name}-blurb")),
        Some(Command::Menu(Menu::Species(_, species))) => t!(format!("species-{}-blurb", species.key())),
        Some(Command::Menu(Menu::NextRival(seat))) => {
            t!(format!("bot-{}-about", choices.plan.bots[seat].key()))
        }
        Some(Command::Menu(Menu::NextAim(seat))) => {
            t!(format!("aim-{}-about", aim_of(choices.plan.bots[seat]).unwrap_or_default().name()))
        }
        Some(Command::Menu(Menu::NextSeat)) => t!("other-seat-about"),
        _ => review.summary(),
    }
}

fn own_seat(c: &mut Canvas, mut area: Rect, seat: Seat, plan: &Plan) {
    if plan.people.len() == 1 {
        let corner = area.cut_left(area.height(), 4.0);
        let (face, ..) = option(c, corner, &t!("other-seat", seat = words::seat(seat)), Menu::NextSeat, true);
        c.badge(seat, face.center(), c.pick(17.0, 14.0));
    }
    let hint = t!("name-hint", name = plan.name(0));
    c.field(area, Field::Name(0), &plan.people[0].name, hint, Menu::Start);
}

fn rival(c: &mut Canvas, area: Rect, seat: Seat, plan: &Plan) {
    rival_button(c, area, seat, plan);
    c.badge(seat, area.min + 5.0, c.pick(11.0, 8.0));
}

fn rival_button(c: &mut Canvas, mut area: Rect, seat: Seat, plan: &Plan) {
    let Some(bot) = plan.bot_at(seat) else {
        c.panel(area, PLUM);
        c.blurb(&plan.name(seat.index()), area.inflate(-6.0), c.pick(22.0, 16.0), CREAM, true);
        return;
    };
    if aim_of(bot).is_some() {
        let button = Button::new(t!("other-aim"), Menu::NextAim(seat)).icon("icon/aim", 0);
        c.item(area.cut_right(area.height(), 4.0), button);
    }
    c.item(area, Button::new(words::bot(bot), Menu::NextRival(seat)));
}

fn level(
    c: &mut Canvas,
    area: Rect,
    name: &'static str,
    rules: &Rules,
    plan: &Plan,
    is_chosen: bool,
    guard: Option<u32>,
) {
    let command = guard.map_or(Menu::Level(name).into(), |guard| c.guard(Menu::Level(name).into(), guard));
    let is_armed = guard.is_some_and(|guard| c.is_armed(guard));
    let title = if is_armed { t!("sure") } else { t!(format!("level-{name}")) };
    let (face, ink, soft) = option(c, area, &title, command, is_chosen);
    let minutes = t!(
        "level-minutes",
        minutes = minutes_alone(&rules.clone().with_clocks(plan.clocks), plan.people[0].species)
    );
    let mut room = face.inflate(c.pick(-10.0, -3.0));
    c.text(title, room.cut_top(c.pick(38.0, 25.0), 0.0).center(), c.pick(24.0, 17.0), ink)
        .centre()
        .fit(room.width());
    let lines = c.pick(vec![t!("level-rounds", rounds = rules.rounds), minutes.clone()], vec![minutes]);
    for (line, row) in lines.iter().zip(room.rows(lines.len(), 0.0)) {
        c.text(line, row.center(), c.pick(15.0, 12.0), soft).centre().fit(row.width());
    }
}

fn species(c: &mut Canvas, area: Rect, species: Species, plan: &Plan) {
    let (rules, seat, is_chosen) = (&plan.rules, plan.first_seat(), species == plan.people[0].species);
    let name = t!(format!("species-{}", species.key()));
    let (face, ink, soft) = option(c, area, &name, Menu::Species(0, species), is_chosen);
    let (scale, width) = (c.pick(0.92, 0.46), face.width() - 8.0);
    let at = |y: f32| vec2(face.center().x, face.min.y + y);
    c.panel(around(at(70.0 * scale), 114.0 * scale, 114.0 * scale), if is_chosen { DUNE } else { DUSK })
        .round();
    figures::settler(c, Figure { cheers: is_chosen, ..Figure::new(seat, at(128.0 * scale), scale) }, species);
    c.text(name, at(c.pick(142.0, 70.0)), c.pick(19.0, 14.0), ink).centre().fit(width);
    if !c.is_compact() {
        let turn = rules.turn_unit(seat, species) * turn_units(rules, 1, food_need(rules, 1));
        c.text(words::money(rules.starting_cash(seat, species, false)), at(167.0), 18.0, ink).centre();
        c.text(t!("species-turn", seconds = words::seconds(turn)), at(188.0), 14.0, soft).centre().fit(width);
    }
    let (foot, size) = (at(face.height() - c.pick(20.0, 14.0)), c.pick(14.0, 12.0));
    match species {
        Species::Pipwing => c.pill(t!("species-easier"), foot, size, LIME, INK),
        Species::Human => c.pill(t!("species-harder"), foot, size, BERRY, CREAM),
        _ => {}
    }
}
