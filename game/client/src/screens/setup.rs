//! Setting up a game: level, species and name.

use bevy::prelude::*;
use faracre_bots::estimate::minutes_alone;
use faracre_rules::economy::{food_need, turn_units};
use faracre_rules::{Rules, Species};

use super::backdrop::landscape;
use super::{Screen, preset};
use crate::canvas::palette::*;
use crate::canvas::{Button, Canvas, Look, around, rect};
use crate::controls::{Command, Field, Fields, Key, Menu};
use crate::scene::figures::{self, Figure};
use crate::table::Plan;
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
    presets: [(&'static str, Rules); 4],
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            plan: Plan::new(preset("standard"), Species::Tinker),
            presets: Rules::PRESETS.map(|name| (name, preset(name))),
        }
    }
}

fn choose(mut commands: MessageReader<Command>, mut choices: ResMut<Choices>, fields: Res<Fields>) {
    let plan = &mut choices.plan;
    plan.name.clone_from(&fields.name);
    for &command in commands.read() {
        match command {
            Command::Menu(Menu::Level(name)) => plan.rules = preset(name),
            Command::Menu(Menu::Species(species)) => plan.species = species,
            _ => {}
        }
    }
}

fn paint(choices: Res<Choices>, mut canvas: ResMut<Canvas>) {
    let (c, plan) = (&mut *canvas, &choices.plan);
    landscape(c);
    c.panel(rect(16.0, 16.0, 1248.0, 688.0), INK);
    c.text(t!("set-up"), vec2(40.0, 54.0), 30.0, CREAM);

    c.text(t!("setup-level"), vec2(40.0, 100.0), 16.0, DUNE);
    for (index, (name, rules)) in choices.presets.iter().enumerate() {
        level(c, rect(40.0 + 304.0 * index as f32, 120.0, 288.0, 138.0), name, rules, plan);
    }
    c.text(t!("setup-species"), vec2(40.0, 292.0), 16.0, DUNE);
    c.text(t!(format!("species-{}-blurb", plan.species.key())), vec2(1240.0, 292.0), 16.0, CREAM).right();
    for (index, kind) in Species::ALL.into_iter().enumerate() {
        species(c, rect(40.0 + 152.0 * index as f32, 312.0, 136.0, 252.0), kind, plan);
    }
    c.text(t!("setup-name"), vec2(40.0, 598.0), 16.0, DUNE);
    c.field(rect(40.0, 618.0, 360.0, 56.0), Field::Name, &plan.name, plan.name(), Menu::Start);

    let minutes = minutes_alone(&plan.rules, plan.species);
    c.text(t!("setup-summary", minutes = minutes), vec2(424.0, 646.0), 16.0, CREAM).fit(330.0);
    c.button(rect(770.0, 618.0, 170.0, 56.0), Button::new(t!("back"), Menu::Title.into()).key(Key::Back))
        .in_menu();
    c.button(rect(960.0, 618.0, 280.0, 56.0), Button::new(t!("start"), Menu::Start.into()).look(Look::Main))
        .in_menu();
    c.focus_first_on(Menu::Start);
}

/// One of several to choose from. Gives its face, and the colours to write on it in.
fn option(c: &mut Canvas, area: Rect, menu: Menu, is_chosen: bool) -> (Rect, Srgba, Srgba) {
    let face = c.raised(area, menu.into(), if is_chosen { CREAM } else { PLUM });
    c.hotspot(area, menu.into()).in_menu();
    if is_chosen {
        let corner = vec2(face.max.x - 20.0, face.min.y + 20.0);
        c.panel(around(corner, 26.0, 26.0), INK).round();
        c.art("icon/tick", corner).scale(0.7).tint(LIME);
    }
    if is_chosen { (face, INK, SOIL) } else { (face, CREAM, DUNE) }
}

fn level(c: &mut Canvas, area: Rect, name: &'static str, rules: &Rules, plan: &Plan) {
    let (face, ink, soft) = option(c, area, Menu::Level(name), *rules == plan.rules);
    let length = t!("level-length", rounds = rules.rounds, minutes = minutes_alone(rules, plan.species));
    c.text(t!(format!("level-{name}")), face.min + vec2(16.0, 26.0), 24.0, ink);
    c.text(length, face.min + vec2(16.0, 54.0), 15.0, soft).fit(256.0);
    c.paragraph(
        &t!(format!("level-{name}-blurb")),
        rect(face.min.x + 16.0, face.min.y + 70.0, 256.0, 60.0),
        15.0,
        ink,
        false,
    );
}

fn species(c: &mut Canvas, area: Rect, species: Species, plan: &Plan) {
    let (rules, is_chosen) = (&plan.rules, species == plan.species);
    let (face, ink, soft) = option(c, area, Menu::Species(species), is_chosen);
    let at = |y: f32| vec2(face.center().x, face.min.y + y);
    c.panel(around(at(74.0), 108.0, 108.0), if is_chosen { DUNE } else { DUSK }).round();
    figures::settler(c, Figure { cheers: is_chosen, ..Figure::new(Plan::SEAT, at(128.0), 0.95) }, species);
    c.text(t!(format!("species-{}", species.key())), at(152.0), 19.0, ink).centre().fit(124.0);

    let turn = rules.turn_unit(Plan::SEAT, species) * turn_units(rules, 1, food_need(rules, 1));
    c.text(words::money(rules.starting_cash(Plan::SEAT, species, false)), at(178.0), 18.0, ink).centre();
    c.text(t!("species-turn", seconds = words::seconds(turn)), at(199.0), 14.0, soft).centre().fit(124.0);
    match species {
        Species::Pipwing => c.pill(t!("species-easier"), at(228.0), 14.0, LIME, INK),
        Species::Human => c.pill(t!("species-harder"), at(228.0), 14.0, BERRY, CREAM),
        _ => drop(c.text(t!("species-even"), at(228.0), 14.0, soft).centre().fit(124.0)),
    }
}
