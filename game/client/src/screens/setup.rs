//! Setting up a local game: level, species, name, rivals and the table's options.

use bevy::prelude::*;
use faracre_bots::estimate::minutes_alone;
use faracre_rules::economy::{food_need, turn_units};
use faracre_rules::planet::PlanetCode;
use faracre_rules::{Rules, Seat, Species};

use super::page::{option, page};
use super::{Screen, preset};
use crate::canvas::palette::*;
use crate::canvas::{Button, Canvas, Look, Split, around};
use crate::controls::{Command, Field, Fields, Menu};
use crate::scene::figures::{self, Figure};
use crate::table::{Plan, next_rival};
use crate::{Step, words};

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

fn choose(mut commands: MessageReader<Command>, mut choices: ResMut<Choices>, mut fields: ResMut<Fields>) {
    let plan = &mut choices.plan;
    plan.people.iter_mut().zip(&fields.names).for_each(|(person, name)| person.name.clone_from(name));
    for &command in commands.read() {
        match command {
            Command::Menu(Menu::Level(name)) => (plan.rules, plan.simultaneous) = (preset(name), None),
            Command::Menu(Menu::Species(person, species)) => {
                plan.people.get_mut(person).into_iter().for_each(|person| person.species = species)
            }
            Command::Menu(Menu::NextRival(seat)) => plan.bots[seat] = next_rival(plan.bots[seat]),
            Command::Menu(Menu::DailyPlanet) => {
                let daily = PlanetCode::daily(crate::platform::today()).to_string();
                fields.planet = if fields.planet == daily { String::new() } else { daily };
            }
            Command::Menu(Menu::NextClocks) => plan.clocks = plan.clocks.next(),
            Command::Menu(Menu::ToggleSimultaneous) => plan.simultaneous = Some(!plan.is_simultaneous()),
            _ => {}
        }
    }
    plan.planet = fields.planet.parse().ok();
}

fn paint(choices: Res<Choices>, fields: Res<Fields>, mut canvas: ResMut<Canvas>) {
    let (c, plan, own) = (&mut *canvas, &choices.plan, choices.plan.people[0].species);
    let (gap, row) = (c.gap(), c.row());
    let (mut head, mut body) = page(c, t!("set-up"), Menu::Title);
    let is_daily = plan.planet == Some(PlanetCode::daily(crate::platform::today()));
    c.item(
        head.cut_right(c.pick(260.0, 190.0), gap),
        Button::new(t!("daily-planet"), Menu::DailyPlanet).chosen(is_daily),
    );
    c.field(
        head.cut_right(c.pick(288.0, 200.0), gap),
        Field::Planet,
        &fields.planet,
        t!("field-planet"),
        Menu::Start,
    );
    let (options, seats) =
        (body.cut_bottom(row, gap).columns(4, gap), body.cut_bottom(row, 2.0).columns(4, gap));
    let note = body.cut_bottom(c.pick(38.0, 36.0), 4.0);

    let levels = body.cut_top(c.pick(134.0, 54.0), gap + 2.0).columns(choices.presets.len(), gap);
    let mut about = t!(format!("species-{}-blurb", own.key()));
    for ((name, rules), area) in choices.presets.iter().zip(levels) {
        level(c, area, name, rules, plan);
        if c.is_compact() && c.focus == Some(Menu::Level(name).into()) {
            about = t!(format!("level-{name}-blurb"));
        }
    }
    for (kind, area) in Species::ALL.into_iter().zip(body.columns(8, gap)) {
        species(c, area, kind, plan);
    }
    c.field(
        seats[0],
        Field::Name(0),
        &plan.people[0].name,
        t!("name-hint", name = plan.name(0)),
        Menu::Start,
    );
    for seat in Seat::ALL.into_iter().skip(1) {
        let button = match plan.bot_at(seat) {
            Some(bot) => {
                if c.focus == Some(Menu::NextRival(seat).into()) {
                    about = t!(format!("bot-{}-about", bot.key()));
                }
                Button::new(t!("rival", bot = t!(format!("bot-{}", bot.key()))), Menu::NextRival(seat))
            }
            None => {
                c.panel(seats[seat.index()], PLUM);
                c.blurb(
                    &plan.name(seat.index()),
                    seats[seat.index()].inflate(-6.0),
                    c.pick(22.0, 16.0),
                    CREAM,
                    true,
                );
                continue;
            }
        };
        c.item(seats[seat.index()], button);
    }
    let is_mistyped = plan.planet.is_none() && !fields.planet.trim().is_empty();
    let (about, colour) = if is_mistyped { (t!("bad-planet-code"), ROSE) } else { (about, DUNE) };
    c.blurb(&about, note, c.pick(17.0, 13.0), colour, true);

    c.item(options[0], Button::new(t!("people-here", count = plan.people.len()), Screen::Players));
    c.item(options[1], Button::new(t!(format!("clocks-{}", plan.clocks.key())), Menu::NextClocks));
    let pace = if plan.is_simultaneous() { t!("develop-at-once") } else { t!("develop-in-turn") };
    c.item(options[2], Button::new(pace, Menu::ToggleSimultaneous));
    c.item(options[3], Button::new(t!("start"), Menu::Start).look(Look::Main));
    c.focus_first_on(Menu::Start);
}

fn level(c: &mut Canvas, area: Rect, name: &'static str, rules: &Rules, plan: &Plan) {
    let title = t!(format!("level-{name}"));
    let (face, ink, soft) = option(c, area, &title, Menu::Level(name), *rules == plan.rules);
    let minutes = minutes_alone(&rules.clone().with_clocks(plan.clocks), plan.people[0].species);
    let mut room =
        Rect::from_center_size(face.center(), face.size() - c.pick(vec2(24.0, 12.0), vec2(12.0, 8.0)));
    c.text(title, room.cut_top(c.pick(34.0, 26.0), 0.0).left(), c.pick(24.0, 17.0), ink).fit(room.width());
    let length = t!("level-length", rounds = rules.rounds, minutes = minutes);
    c.text(length, room.cut_top(c.pick(24.0, 18.0), 2.0).left(), c.pick(15.0, 12.0), soft).fit(room.width());
    if !c.is_compact() {
        c.paragraph(&t!(format!("level-{name}-blurb")), room, 15.0, ink, false);
    }
}

fn species(c: &mut Canvas, area: Rect, species: Species, plan: &Plan) {
    let (rules, seat, is_chosen) = (&plan.rules, Seat::ALL[0], species == plan.people[0].species);
    let name = t!(format!("species-{}", species.key()));
    let (face, ink, soft) = option(c, area, &name, Menu::Species(0, species), is_chosen);
    let (scale, width) = (c.pick(0.92, 0.5), face.width() - 8.0);
    let at = |y: f32| vec2(face.center().x, face.min.y + y);
    c.panel(around(at(70.0 * scale), 114.0 * scale, 114.0 * scale), if is_chosen { DUNE } else { DUSK })
        .round();
    figures::settler(c, Figure { cheers: is_chosen, ..Figure::new(seat, at(128.0 * scale), scale) }, species);
    c.text(name, at(c.pick(142.0, 78.0)), c.pick(19.0, 14.0), ink).centre().fit(width);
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
