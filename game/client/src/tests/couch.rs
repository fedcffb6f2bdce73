//! Tests four people at one machine, two on the keyboard and two with pads.

use bevy::input::ButtonState::{self, Pressed, Released};
use bevy::prelude::*;
use faracre_core::{Key, Screen, Settings};
use faracre_rules::planet::{Place, Shop};
use faracre_rules::{Claim, MuleLocation, PerSeat, Phase, Seat, SeatCount, Species, Stage};
use faracre_screens::SetupAction;
use faracre_session::{LocalSeats, end_session};

use super::player::{DESKTOP_WINDOW_SIZE, TempFolder, TestPlayer, plot_by_number};

struct FourLocalPlayers {
    player: TestPlayer,
    pads: [Entity; 2],
}

impl FourLocalPlayers {
    fn set_key_state(&mut self, person: usize, key: Key, state: ButtonState) {
        use {GamepadButton::*, KeyCode::*};
        let place = Key::REBINDABLE.iter().position(|&known| known == key).unwrap();
        match person {
            0 => self.player.send_key_event(
                [ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Enter][place],
                state,
                None,
            ),
            1 => self.player.send_key_event([KeyW, KeyS, KeyA, KeyD, Space][place], state, None),
            _ => self.player.send_pad_button_event(
                self.pads[person - 2],
                [DPadUp, DPadDown, DPadLeft, DPadRight, South][place],
                state,
            ),
        }
    }

    /// Presses one key for each person, all in the same frame.
    fn press_one_key_each(&mut self, keys: [Key; 4]) {
        for (person, key) in keys.into_iter().enumerate() {
            [Pressed, Released].into_iter().for_each(|state| self.set_key_state(person, key, state));
        }
        self.player.run_frames(3);
    }
}

fn start_four_player_game(folder: &TempFolder) -> FourLocalPlayers {
    let mut player = TestPlayer::new(folder, DESKTOP_WINDOW_SIZE);
    let pads = [player.plug_in_pad(), player.plug_in_pad()];
    player.click(Screen::Setup);
    player.click(SetupAction::Level("beginner"));
    player.click(Screen::Players);
    player.press_key(KeyCode::Space);
    pads.into_iter().for_each(|pad| player.press_on_pad(pad, GamepadButton::South));
    player.press_on_pad(pads[1], GamepadButton::DPadRight);
    player.press_key(KeyCode::Enter);
    player.click(SetupAction::Simultaneous(true));
    player.click(SetupAction::Start);
    FourLocalPlayers { player, pads }
}

#[test]
fn two_keyboard_zones_and_two_pads_join_claim_and_buy_mules_at_once() {
    let folder = TempFolder::new();
    let mut couch = start_four_player_game(&folder);
    let settlers = couch.player.app.world().resource::<LocalSeats>().presentation.setup.settlers.clone();
    use Species::*;
    assert_eq!(
        *settlers.map(|settler| (settler.species, settler.is_bot)),
        [Tinker, Sloam, Velvet, Prickle].map(|species| (species, false))
    );

    couch.player.wait_for_phase(Phase::Landing);
    couch.press_one_key_each([Key::Act; 4]);
    couch.player.wait_for_phase(Phase::RoundStart);
    // All four markers start just north of the town.
    couch.press_one_key_each([Key::Left, Key::Right, Key::Up, Key::Down]);
    couch.press_one_key_each([Key::Left, Key::Right, Key::Up, Key::Down]);
    couch.press_one_key_each([Key::Act; 4]);
    let game = couch.player.wait_for_phase(Phase::Development);
    assert_eq!(*game.claims, [11, 15, 4, 31].map(|plot| Claim::Granted(plot_by_number(plot))));
    assert!(game.turns.iter().all(|turn| turn.stage == Stage::Briefing));

    couch.press_one_key_each([Key::Act; 4]);
    (0..4).for_each(|person| {
        couch.set_key_state(person, if person == 3 { Key::Left } else { Key::Right }, Pressed)
    });
    let is_at =
        |place, shop| matches!(place, Place::Street(position) if Shop::with_door_at(position) == Some(shop));
    let game =
        couch.player.run_until("the Corral", |game| is_at(game.turns[Seat::FIRST].place, Shop::Corral));
    assert_eq!(*game.turns.map(|turn| is_at(turn.place, Shop::Corral)), [true, true, true, false]);
    (0..4).for_each(|person| {
        couch.set_key_state(person, if person == 3 { Key::Left } else { Key::Right }, Released)
    });
    couch.player.app.world_mut().resource_mut::<Settings>().coach = false;
    couch.press_one_key_each([Key::Act, Key::Up, Key::Act, Key::Down]);
    let game = couch.player.game_snapshot();
    assert_eq!(
        *PerSeat::new(SeatCount::STANDARD, |seat| game
            .mules
            .iter()
            .any(|(location, _)| *location == MuleLocation::LedBy(seat))),
        [true, true, true, false]
    );
}

#[test]
fn an_unplugged_pad_pauses_the_game_and_the_next_pad_takes_its_place() {
    let folder = TempFolder::new();
    let FourLocalPlayers { mut player, pads } = start_four_player_game(&folder);
    player.wait_for_phase(Phase::Landing);
    player.unplug_pad(pads[0]);
    assert!(player.screen() == Screen::Paused && player.toast_text().contains("unplugged"));
    let spare = player.plug_in_pad();
    player.press_on_pad(spare, GamepadButton::South);
    assert_eq!(player.screen(), Screen::Game);
    player.press_on_pad(spare, GamepadButton::South);
    assert_eq!(*player.game_snapshot().players.map(|player| player.is_ready), [false, false, true, false]);
}

#[test]
fn a_settler_can_walk_without_a_key_being_held() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    player.app.world_mut().resource_mut::<Settings>().tap_to_walk = true;
    super::coach::play_until_in_street(&mut player);
    player.press_key(KeyCode::ArrowRight);
    player.run_until(
        "the Corral",
        |game| matches!(game.turns[Seat::FIRST].place, Place::Street(at) if Shop::with_door_at(at) == Some(Shop::Corral)),
    );
    player.press_key(KeyCode::ArrowLeft);
    let stopped = player.game_snapshot().turns[Seat::FIRST].place;
    player.run_frames(30);
    assert_eq!(player.game_snapshot().turns[Seat::FIRST].place, stopped);
}

#[test]
fn after_a_restart_each_person_says_again_what_they_play_with() {
    let folder = TempFolder::new();
    end_session(start_four_player_game(&folder).player.app.world_mut());
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    let pad = player.plug_in_pad();
    player.press_on_pad(pad, GamepadButton::South);
    assert_eq!(player.screen(), Screen::AssignDevices);
    player.press_on_pad(pad, GamepadButton::South);
    [KeyCode::KeyO, KeyCode::KeyO, KeyCode::Enter, KeyCode::Space, KeyCode::Escape]
        .into_iter()
        .for_each(|key| player.press_key(key));
    player.press_on_pad(pad, GamepadButton::South);
    player.press_key(KeyCode::Enter);
    assert_eq!(*player.game_snapshot().players.map(|player| player.is_ready), [true, false, true, false]);
}
