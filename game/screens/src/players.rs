//! Sets up who plays at this machine. Each person joins with a press of their own keys or pad.

use bevy::prelude::*;
use faracre_core::{FrameSet, Key, Screen};
use faracre_rules::{Seat, Species};
use faracre_scene::PaintBadges;
use faracre_scene::figures::{self, FigurePose};
use faracre_scene::palette::*;
use faracre_session::{GamePlan, NextGameChoices, name_field};
use faracre_ui::widgets::{Button, ButtonStyle, paint_page_frame};
use faracre_ui::{
    Action, AnyAction, Canvas, DeviceEvent, DeviceKind, DeviceState, Fields, Focus, InputDevice, InputMode,
    Keymap, SplitRect, TextAction, rect_centred_on,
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
    while next_game.plan.seat != Seat::FIRST {
        next_game.plan.move_to_next_seat();
    }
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
    let (mut head, mut body) = paint_page_frame(c, t!("players"), Screen::Setup);
    let done = head.cut_right(c.wide_or_compact(240.0, 150.0), 0.0);
    c.paint_button(done, Button::new(t!("done"), Screen::Setup).with_style(ButtonStyle::Main));
    let advice =
        t!("players-advice", key = c.devices.keymap.key_label_for_person(0, Key::Act).unwrap_or_default());
    c.vertically_centred_paragraph(
        &advice,
        body.cut_bottom(c.wide_or_compact(50.0, 32.0), 4.0),
        c.wide_or_compact(18.0, 13.0),
        DUNE,
        true,
    );
    c.announce_to_screen_reader(advice);
    for (seat, card) in plan.rules.seats().zip(body.split_into_columns(Keymap::MAX_PEOPLE, c.menu_gap())) {
        let is_taken = seat.index() < plan.people.len();
        c.panel(card, if is_taken { CREAM } else { PLUM }).border(4.0, seat_colour(seat));
        c.paint_seat_badge(seat, card.min + vec2(26.0, 26.0), 14.0);
        let space = card.inflate(c.wide_or_compact(-16.0, -10.0));
        if is_taken {
            paint_person_card(c, plan, seat, space)
        } else {
            paint_empty_card(c, plan, seat, space)
        }
    }
    // Keys belong to the people here, so the only thing that can have the focus is a name.
    if c.focus.keypad.is_none() && !matches!(c.focus.focused_action(), Some(TextAction::Field(_))) {
        c.focus.clear();
    }
    c.focus.input_mode = InputMode::Joining;
}

fn paint_person_card(c: &mut Canvas, plan: &GamePlan, seat: Seat, mut space: Rect) {
    let (index, row, gap) = (seat.index(), c.row_height(), c.wide_or_compact(14.0, 6.0));
    let (species, scale) = (plan.people[index].species, c.wide_or_compact(1.7, 0.85));
    let foot = space.cut_bottom(row, gap);
    if index > 0 {
        let key = c.devices.keymap.key_label_for_person(index, Key::Other).unwrap_or_default();
        c.paint_button(foot, Button::new(t!("player-leave", key = key), PlayersAction::RemovePerson(index)));
    }
    let name = space.cut_bottom(row, gap);
    c.paint_text_field(
        name,
        name_field(index),
        &plan.people[index].name,
        plan.person_name(index),
        Screen::Players,
    );
    let device = t!(
        "player-device",
        device = c.devices.keymap.device_name_for(index).unwrap_or_default(),
        key = c.devices.keymap.key_label_for_person(index, Key::Act).unwrap_or_default(),
    );
    c.text(
        device,
        space.cut_bottom(c.wide_or_compact(30.0, 20.0), 0.0).center(),
        c.wide_or_compact(18.0, 13.0),
        SOIL,
    )
    .align_centre()
    .fit_width(space.width());
    let kind = t!(format!("species-{}", species.key()));
    c.announce_to_screen_reader(format!("{} {kind}", plan.person_name(index)));
    c.text(
        kind,
        space.cut_bottom(c.wide_or_compact(40.0, 24.0), 0.0).center(),
        c.wide_or_compact(26.0, 17.0),
        INK,
    )
    .align_centre()
    .fit_width(space.width());
    figures::paint_settler(
        c,
        FigurePose::new(seat, vec2(space.center().x, space.max.y - gap), scale),
        species,
    );
    for (step, x) in [(-1, space.min.x + 22.0), (1, space.max.x - 22.0)] {
        let button = Button::new(String::new(), PlayersAction::Species(index, next_species(species, step)));
        c.paint_button(
            rect_centred_on(vec2(x, space.center().y + 14.0), 44.0, 56.0),
            button.with_icon("icon/play", if step < 0 { 2 } else { 0 }),
        );
    }
}

fn paint_empty_card(c: &mut Canvas, plan: &GamePlan, seat: Seat, mut space: Rect) {
    let layout = c.layout();
    let foot = space.cut_bottom(c.row_height(), c.menu_gap());
    if seat.index() > plan.people.len() {
        c.picture(seat_emblem(seat), space.center())
            .raster_scale(layout.wide_or_compact(4.0, 2.6))
            .tint(DUSK);
        return;
    }
    let text = t!(
        "player-join",
        keys = c.devices.keymap.join_key_labels().join(", "),
        button = c.devices.keymap.bindings.binding_label(None, Key::Act)
    );
    c.announce_to_screen_reader(&text);
    space.cut_top(30.0, 0.0);
    c.vertically_centred_paragraph(&text, space, c.wide_or_compact(24.0, 16.0), CREAM, true);
    c.paint_button(foot, Button::new(t!("add-player"), PlayersAction::AddPerson));
}
