//! Sets up who plays at this machine. Each person joins with a press of their own keys or pad.

use std::fmt::Debug;

use bevy::prelude::*;
use faracre_core::{FrameSet, Key, Screen};
use faracre_rules::{Seat, Species};
use faracre_scene::palette::*;
use faracre_scene::{figures, seat_badge};
use faracre_session::{GamePlan, NextGameChoices, name_field};
use faracre_ui::layout::{Element, column, grid, line, paragraph, row};
use faracre_ui::widgets::{Button, Page, text_field};
use faracre_ui::{
    Action, AnyAction, Canvas, DeviceEvent, DeviceKind, DeviceState, Fields, Focus, InputDevice, InputMode,
    Keymap, TextAction,
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Players), reset_seat_and_devices);
    app.add_systems(
        Update,
        (handle_actions.in_set(FrameSet::HandleActions), paint.in_set(FrameSet::Paint))
            .run_if(in_state(Screen::Players)),
    );
}

/// These actions change the people at this machine, who are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlayersAction {
    AddPerson,
    RemovePerson(usize),
    Species(usize, Species),
}

impl Action for PlayersAction {}

fn reset_seat_and_devices(mut next_game: ResMut<NextGameChoices>, mut devices: ResMut<DeviceState>) {
    next_game.plan.move_to_seat(Seat::FIRST);
    let pad = devices.keymap.latest_pad.filter(|_| devices.device == DeviceKind::Pad);
    let keymap = &mut devices.keymap;
    if next_game.plan.people.len() == 1 {
        keymap.players.clear();
        keymap.add_person(pad.map_or(InputDevice::KeyboardZone(0), InputDevice::Pad));
    }
    keymap.set_person_count(next_game.plan.people.len());
}

fn next_species(species: Species, step: i32) -> Species {
    Species::ALL[(species as i32 + step).rem_euclid(Species::ALL.len() as i32) as usize]
}

fn add_person(plan: &mut GamePlan, keymap: &mut Keymap, device: Option<InputDevice>) {
    let is_free = |species: &Species| plan.people.iter().all(|person| person.species != *species);
    if let Some(species) = Species::WITHOUT_HANDICAP
        .into_iter()
        .find(is_free)
        .filter(|_| plan.people.len() < plan.rules.seats.get().min(Keymap::MAX_PEOPLE))
    {
        plan.add_person(species);
        device.into_iter().for_each(|device| keymap.add_person(device));
        keymap.set_person_count(plan.people.len());
    }
}

fn remove_person(plan: &mut GamePlan, keymap: &mut Keymap, fields: &mut Fields, person: usize) {
    if person > 0 && person < plan.people.len().min(keymap.players.len()) {
        plan.people.remove(person);
        keymap.players.remove(person);
        for later in person..Keymap::MAX_PEOPLE {
            let name = fields.take_text(name_field(later + 1));
            fields.set_text(name_field(later), &name);
        }
    }
}

fn handle_actions(
    mut actions: MessageReader<AnyAction>,
    mut commands: Commands,
    mut next_game: ResMut<NextGameChoices>,
    mut devices: ResMut<DeviceState>,
    mut focus: ResMut<Focus>,
    mut fields: ResMut<Fields>,
    mut next: ResMut<NextState<Screen>>,
) {
    let (plan, keymap) = (&mut next_game.plan, &mut devices.keymap);
    for action in actions.read() {
        match (action.downcast(), action.downcast()) {
            (Some(PlayersAction::AddPerson), _) => add_person(plan, keymap, None),
            (Some(PlayersAction::RemovePerson(person)), _) => {
                remove_person(plan, keymap, &mut fields, person)
            }
            (Some(PlayersAction::Species(person, species)), _) => {
                plan.people.get_mut(person).into_iter().for_each(|person| person.species = species)
            }
            (_, Some(DeviceEvent::JoinPress(device, key))) => {
                match (keymap.active_user_of(device), key, key.direction_vector()) {
                    (None, Key::Act, _) => add_person(plan, keymap, Some(device)),
                    (Some(0), Key::Act, _) => next.set(Screen::Setup),
                    (Some(person), Key::Other, _) => remove_person(plan, keymap, &mut fields, person),
                    (Some(person), Key::Down, _) if matches!(device, InputDevice::KeyboardZone(_)) => {
                        focus.set(TextAction::Field(name_field(person)))
                    }
                    (Some(person), Key::Down, _) => {
                        commands.write_message(AnyAction::from(TextAction::Keypad(name_field(person))));
                    }
                    (Some(person), _, Some(way)) => plan
                        .people
                        .get_mut(person)
                        .into_iter()
                        .for_each(|person| person.species = next_species(person.species, way.x)),
                    _ => {}
                }
            }
            _ => {}
        }
    }
}

fn paint(next_game: Res<NextGameChoices>, mut canvas: Canvas) {
    let (c, plan) = (&mut canvas, &next_game.plan);
    let advice =
        t!("players-advice", key = c.devices.keymap.key_label_for_person(0, Key::Act).unwrap_or_default());
    let card = |seat: Seat| {
        let card =
            if seat.index() < plan.people.len() { person_card(c, plan, seat) } else { empty_card(c, plan) };
        card.centred().padding(10.0, 10.0).border(3.0, seat_colour(seat))
    };
    let cards = grid(200.0)
        .expand()
        .children(plan.rules.seats().take((plan.people.len() + 1).min(Keymap::MAX_PEOPLE)).map(card));
    Page::new(t!("players"), Screen::Setup)
        .buttons([Button::new(t!("done"), Screen::Setup).main().without_focus()])
        .show_scrolling(
            c,
            "players",
            column().child(cards).child(paragraph(advice, 14.0, DUNE).centred().announced()),
        );
    // Keys belong to the people here, so the only thing that can have the focus is a name.
    if c.focus.keypad.is_none() && !matches!(c.focus.focused_action(), Some(TextAction::Field(_))) {
        c.focus.clear();
    }
    c.focus.input_mode = InputMode::Joining;
}

fn person_card<'a>(c: &Canvas, plan: &GamePlan, seat: Seat) -> Element<'a> {
    let (index, keymap) = (seat.index(), &c.devices.keymap);
    let (species, key) =
        (plan.people[index].species, |key| keymap.key_label_for_person(index, key).unwrap_or_default());
    let arrow = |step: i32| {
        let other = next_species(species, step);
        Button::new(t!(format!("species-{}", other.key())), PlayersAction::Species(index, other))
            .with_icon("icon/play", 1 - step as i8)
            .without_focus()
    };
    let figure =
        figures::standing_settler(seat, species, if c.viewport().is_roomy() { 110.0 } else { 76.0 }, false);
    let kind = t!(format!("species-{}", species.key()));
    let device =
        t!("player-device", device = keymap.device_name_for(index).unwrap_or_default(), key = key(Key::Act));
    let leave = Button::new(t!("player-leave", key = key(Key::Other)), PlayersAction::RemovePerson(index))
        .without_focus();
    column()
        .gap(6.0)
        .fill(CREAM)
        .child(row().centred().gap(2.0).child(arrow(-1)).child(figure).child(arrow(1)))
        .child(
            line(kind.as_str(), 19.0, INK)
                .centred()
                .labelled(format!("{} {kind}", plan.person_name(index)))
                .announced(),
        )
        .child(paragraph(device, 14.0, SOIL).centred())
        .child(text_field(
            name_field(index),
            &plan.people[index].name,
            plan.person_name(index),
            Screen::Players,
        ))
        .children((index > 0).then_some(leave))
}

fn empty_card<'a>(c: &Canvas, plan: &GamePlan) -> Element<'a> {
    let keymap = &c.devices.keymap;
    let text = t!(
        "player-join",
        keys = keymap.join_key_labels().join(", "),
        button = keymap.bindings.binding_label(None, Key::Act)
    );
    let add = Button::new(t!("add-player"), PlayersAction::AddPerson).without_focus();
    let badge = plan.rules.seats.seat(plan.people.len()).map(|seat| seat_badge(seat, 44.0).in_middle());
    column().fill(PLUM).children(badge).child(paragraph(text, 16.0, CREAM).centred().announced()).child(add)
}
