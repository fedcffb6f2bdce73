//! Who plays at this machine: each person joins with a press of their own keys or pad.

use bevy::prelude::*;
use faracre_rules::{Seat, Species};

use super::page::page;
use super::{Choices, Screen};
use crate::Step;
use crate::canvas::palette::*;
use crate::canvas::{Button, Canvas, Look, Split, around};
use crate::controls::{Command, Controller, Device, Field, Fields, Key, Keymap, Listening, Menu};
use crate::scene::figures::{self, Figure};
use crate::table::Plan;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Players), give_first_their_device);
    app.add_systems(
        Update,
        (join.in_set(Step::Obey), paint.in_set(Step::Paint)).run_if(in_state(Screen::Players)),
    );
}

fn give_first_their_device(mut choices: ResMut<Choices>, mut canvas: ResMut<Canvas>) {
    while choices.plan.seat != Seat::ALL[0] {
        choices.plan.move_on();
    }
    let pad = canvas.keymap.latest_pad.filter(|_| canvas.device == Device::Pad);
    let keymap = &mut canvas.keymap;
    if choices.plan.people.len() == 1 {
        keymap.players.clear();
        keymap.join(pad.map_or(Controller::Zone(0), Controller::Pad));
    }
    keymap.seat(choices.plan.people.len());
}

fn next_species(species: Species, step: i32) -> Species {
    Species::ALL[(species as i32 + step).rem_euclid(Species::ALL.len() as i32) as usize]
}

fn add(plan: &mut Plan, keymap: &mut Keymap, controller: Option<Controller>) {
    let is_free = |species: &Species| plan.people.iter().all(|person| person.species != *species);
    if let Some(species) =
        Species::PLAIN.into_iter().find(is_free).filter(|_| plan.people.len() < Seat::ALL.len())
    {
        plan.add_person(species);
        controller.into_iter().for_each(|controller| keymap.join(controller));
        keymap.seat(plan.people.len());
    }
}

fn remove(plan: &mut Plan, keymap: &mut Keymap, fields: &mut Fields, person: usize) {
    if person > 0 && person < plan.people.len().min(keymap.players.len()) {
        plan.people.remove(person);
        keymap.players.remove(person);
        fields.names[person].clear();
        fields.names[person..].rotate_left(1);
    }
}

fn join(
    mut messages: MessageReader<Command>,
    mut commands: Commands,
    mut choices: ResMut<Choices>,
    mut canvas: ResMut<Canvas>,
    mut fields: ResMut<Fields>,
    mut next: ResMut<NextState<Screen>>,
) {
    let (plan, Canvas { keymap, focus, .. }) = (&mut choices.plan, &mut *canvas);
    for &command in messages.read() {
        match command {
            Command::Menu(Menu::AddPerson) => add(plan, keymap, None),
            Command::Menu(Menu::RemovePerson(person)) => remove(plan, keymap, &mut fields, person),
            Command::Joiner(controller, key) => match (keymap.user_of(controller), key, key.direction()) {
                (None, Key::Act, _) => add(plan, keymap, Some(controller)),
                (Some(0), Key::Act, _) => next.set(Screen::Setup),
                (Some(person), Key::Other, _) => remove(plan, keymap, &mut fields, person),
                (Some(person), Key::Down, _) if matches!(controller, Controller::Zone(_)) => {
                    *focus = Some(Menu::Field(Field::Name(person as u8)).into())
                }
                (Some(person), Key::Down, _) => {
                    commands.write_message(Command::from(Menu::Keypad(Field::Name(person as u8))));
                }
                (Some(person), _, Some(way)) => plan
                    .people
                    .get_mut(person)
                    .into_iter()
                    .for_each(|person| person.species = next_species(person.species, way.x)),
                _ => {}
            },
            _ => {}
        }
    }
}

fn paint(choices: Res<Choices>, mut canvas: ResMut<Canvas>) {
    let (c, plan) = (&mut *canvas, &choices.plan);
    let (mut head, mut body) = page(c, t!("players"), Screen::Setup);
    let done = head.cut_right(c.pick(240.0, 150.0), 0.0);
    c.button(done, Button::new(t!("done"), Screen::Setup).look(Look::Main));
    let advice = t!("players-advice", key = c.keymap.name_for(0, Key::Act).unwrap_or_default());
    c.blurb(&advice, body.cut_bottom(c.pick(50.0, 32.0), 4.0), c.pick(18.0, 13.0), DUNE, true);
    c.announce(advice);
    for (seat, card) in Seat::ALL.into_iter().zip(body.columns(4, c.gap())) {
        let is_taken = seat.index() < plan.people.len();
        c.panel(card, if is_taken { CREAM } else { PLUM }).border(4.0, seat_colour(seat));
        c.badge(seat, card.min + vec2(26.0, 26.0), 14.0);
        let room = card.inflate(c.pick(-16.0, -10.0));
        if is_taken { person(c, plan, seat, room) } else { vacancy(c, plan, seat, room) }
    }
    // Keys belong to the people here, so the only thing that can have the focus is a name.
    c.focus = c.focus.filter(|focus| c.keypad.is_some() || matches!(focus, Command::Menu(Menu::Field(_))));
    c.listening = Listening::Joiners;
}

fn person(c: &mut Canvas, plan: &Plan, seat: Seat, mut room: Rect) {
    let (index, row, gap) = (seat.index(), c.row(), c.pick(14.0, 6.0));
    let (species, scale) = (plan.people[index].species, c.pick(1.7, 0.85));
    let foot = room.cut_bottom(row, gap);
    if index > 0 {
        let key = c.keymap.name_for(index, Key::Other).unwrap_or_default();
        c.button(foot, Button::new(t!("player-leave", key = key), Menu::RemovePerson(index)));
    }
    let name = room.cut_bottom(row, gap);
    c.field(name, Field::Name(index as u8), &plan.people[index].name, plan.name(index), Screen::Players);
    let device = t!(
        "player-device",
        device = c.keymap.device_of(index).unwrap_or_default(),
        key = c.keymap.name_for(index, Key::Act).unwrap_or_default(),
    );
    c.text(device, room.cut_bottom(c.pick(30.0, 20.0), 0.0).center(), c.pick(18.0, 13.0), SOIL)
        .centre()
        .fit(room.width());
    let kind = t!(format!("species-{}", species.key()));
    c.announce(format!("{} {kind}", plan.name(index)));
    c.text(kind, room.cut_bottom(c.pick(40.0, 24.0), 0.0).center(), c.pick(26.0, 17.0), INK)
        .centre()
        .fit(room.width());
    figures::settler(c, Figure::new(seat, vec2(room.center().x, room.max.y - gap), scale), species);
    for (step, x) in [(-1, room.min.x + 22.0), (1, room.max.x - 22.0)] {
        let button = Button::new(String::new(), Menu::Species(index, next_species(species, step)));
        c.button(
            around(vec2(x, room.center().y + 14.0), 44.0, 56.0),
            button.icon("icon/play", if step < 0 { 2 } else { 0 }),
        );
    }
}

fn vacancy(c: &mut Canvas, plan: &Plan, seat: Seat, mut room: Rect) {
    let layout = c.layout;
    let foot = room.cut_bottom(c.row(), c.gap());
    if seat.index() > plan.people.len() {
        c.art(seat_emblem(seat), room.center()).scale(layout.pick(4.0, 2.6)).tint(DUSK);
        return;
    }
    let text = t!(
        "player-join",
        keys = c.keymap.free_keys().join(", "),
        button = c.keymap.bindings.label(None, Key::Act)
    );
    c.announce(&text);
    room.cut_top(30.0, 0.0);
    c.blurb(&text, room, c.pick(24.0, 16.0), CREAM, true);
    c.button(foot, Button::new(t!("add-player"), Menu::AddPerson));
}
