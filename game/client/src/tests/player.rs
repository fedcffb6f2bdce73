//! Simulates a player of the headless game, with a keyboard, a mouse, a finger and any number of pads.

use bevy::ecs::system::{RunSystemOnce, SystemState};
use bevy::input::ButtonState::{self, Pressed, Released};
use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::input::keyboard::{self, KeyboardInput};
use bevy::input::mouse::MouseButtonInput;
use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::window::WindowEvent;
use faracre_core::Screen;
use faracre_core::{Key, Settings};
use faracre_rules::Input;
use faracre_rules::planet::Shop;
use faracre_rules::{Grid, Phase, PlotId, Rules, Seat, Snapshot, Species, Ticks};
use faracre_screens::ToggleMore;
use faracre_session::{GamePlan, LocalSeats, PlayerIntent, Session, start_local_game};
use faracre_ui::layout::Viewport;
use faracre_ui::{AnyAction, Arm, Canvas, DeviceKind, DeviceState, DrawList, Focus, Shape, Toast};
use faracre_ui::{Hotspot, ScrollArea, accessible_items};

use crate::dev_tools::headless::headless_app;
use crate::dev_tools::layout_faults::layout_faults;

pub const PLAYER_SEAT: Seat = Seat::FIRST;
pub const DESKTOP_WINDOW_SIZE: (u32, u32) = (1280, 720);
pub const PHONE_WINDOW_SIZE: (u32, u32) = (844, 390);
pub const UPRIGHT_PHONE_SIZE: (u32, u32) = (390, 844);
const PLACEHOLDER_WINDOW: Entity = Entity::PLACEHOLDER;

pub fn plot_by_number(number: usize) -> PlotId {
    Grid::STANDARD.plot(number).unwrap()
}

/// Makes an array of actions of different types.
macro_rules! actions {
($($action:expr),* $(,)?) => { [$(faracre_ui::AnyAction::from($action)),*] };
}

/// The folder is removed when this is dropped.
pub struct TempFolder(pub std::path::PathBuf);

impl TempFolder {
    pub fn new() -> Self {
        let name = format!("faracre-test-{}", u64::from_le_bytes(faracre_transport::random_bytes()));
        let folder = Self(std::env::temp_dir().join(name));
        std::fs::create_dir_all(&folder.0).unwrap();
        folder
    }
}

impl Drop for TempFolder {
    fn drop(&mut self) {
        drop(std::fs::remove_dir_all(&self.0));
    }
}

pub struct TestPlayer {
    pub app: App,
    pub frames: u32,
    /// Holds the position and the frame of the last click or tap.
    last_press: (Vec2, u32),
}

impl TestPlayer {
    pub const FRAMES_PER_SECOND: u32 = 30;

    pub fn new(folder: &TempFolder, size: (u32, u32)) -> Self {
        Self {
            app: headless_app(&folder.0, size, Self::FRAMES_PER_SECOND, |_| {}),
            frames: 0,
            last_press: (Vec2::NAN, 0),
        }
    }

    /// Starts a local game with a fixed seed, under the rules in this TOML text.
    pub fn start_local_game(&mut self, rules: &str) {
        let plan = GamePlan::new(Rules::from_toml(rules).unwrap(), Species::Tinker);
        start_local_game(self.app.world_mut(), GamePlan { seed: Some(3), ..plan });
        self.run_frames(2);
    }

    pub fn run_frames(&mut self, frames: u32) {
        self.frames += frames;
        (0..frames).for_each(|_| self.app.update());
    }

    pub fn draw_list(&self) -> &DrawList {
        self.app.world().resource()
    }

    pub fn focus(&self) -> &Focus {
        self.app.world().resource()
    }

    pub fn devices(&self) -> &DeviceState {
        self.app.world().resource()
    }

    pub fn resize(&mut self, size: (u32, u32)) {
        let world = self.app.world_mut();
        world.query::<&mut Window>().single_mut(world).unwrap().resolution = size.into();
        self.run_frames(2);
    }

    /// Returns how many of the window's pixels make one unit.
    pub fn scale(&mut self) -> f32 {
        let world = self.app.world_mut();
        let size = world.query::<&Window>().single(world).unwrap().size();
        world.resource::<Viewport>().scale_in(size)
    }

    pub fn scroll_area(&self, key: &str) -> ScrollArea {
        self.focus()
            .scroll_areas
            .painted
            .iter()
            .find(|area| area.key == key)
            .unwrap_or_else(|| panic!("{key} doesn't scroll"))
            .clone()
    }

    pub fn layout_faults(&self) -> Vec<String> {
        layout_faults(self.app.world())
    }

    /// Returns whether any line of text on the screen contains `text`.
    pub fn shows_text(&self, text: &str) -> bool {
        self.draw_list()
            .shapes
            .iter()
            .any(|placed| matches!(&placed.shape, Shape::Label(label) if label.text.contains(text)))
    }

    /// Returns whether the screen has exactly this line of text, or a picture of this name.
    pub fn shows_label_or_picture(&self, wanted: &str) -> bool {
        self.draw_list().shapes.iter().any(|placed| match &placed.shape {
            Shape::Label(label) => label.text == wanted,
            Shape::Picture(picture) => picture.name == wanted,
            Shape::Panel(_) => false,
        })
    }

    /// Paints on an empty canvas, in place of the screen.
    pub fn paint_on_empty_canvas(&mut self, paint: impl FnOnce(&mut Canvas)) {
        let world = self.app.world_mut();
        world.insert_resource(DrawList::default());
        world.insert_resource(Focus::default());
        paint(&mut SystemState::<Canvas>::new(world).get_mut(world).unwrap());
    }

    pub fn screen(&self) -> Screen {
        **self.app.world().resource::<State<Screen>>()
    }

    pub fn toast_text(&self) -> String {
        self.app.world().resource::<Toast>().text.clone().unwrap_or_default()
    }

    pub fn notices_text(&self) -> String {
        self.app
            .world()
            .resource::<LocalSeats>()
            .presentation
            .notices
            .iter()
            .map(|(_, notice)| notice.text.as_str())
            .collect()
    }

    pub fn game_snapshot(&mut self) -> Snapshot {
        self.app.world_mut().run_system_once(|session: Session| session.view().unwrap().snapshot()).unwrap()
    }

    /// Runs frames until the game's state meets `condition`, and returns that state.
    #[track_caller]
    pub fn run_until(&mut self, what: &str, condition: impl Fn(&Snapshot) -> bool) -> Snapshot {
        for _ in 0..Self::FRAMES_PER_SECOND * 300 {
            let game = self.game_snapshot();
            if condition(&game) {
                return game;
            }
            self.run_frames(1);
        }
        panic!("never saw {what}: {:?} at {:?}", self.screen(), self.game_snapshot().calendar);
    }

    /// Passes every screen and auction, and spends each turn at the Pub, until the game's state meets `condition`.
    #[track_caller]
    pub fn press_through_until(&mut self, condition: impl Fn(&Snapshot) -> bool) {
        for frame in 0..Self::FRAMES_PER_SECOND * 900 {
            let game = self.game_snapshot();
            if condition(&game) {
                return;
            }
            let intents = [
                PlayerIntent::Pass,
                PlayerIntent::Send(Input::Ready(game.calendar.phase)),
                PlayerIntent::Shop(Shop::Pub),
            ];
            let intent = intents.into_iter().find(|&intent| frame % 4 == 0 && self.offers_action(intent));
            // Without a claim the land grant's cursor would cross the whole map.
            let claim = (game.calendar.phase == Phase::RoundStart).then_some(PlayerIntent::Press(Key::Act));
            let is_bots_turn =
                game.calendar.phase == Phase::Development && !game.turns[PLAYER_SEAT].is_open();
            self.app
                .world_mut()
                .write_message_batch(claim.or(intent).filter(|_| !is_bots_turn).map(AnyAction::from));
            self.run_frames(1);
        }
        panic!("pressing stopped at {:?}", self.game_snapshot().calendar);
    }

    pub fn set_coach(&mut self, is_on: bool) {
        self.app.world_mut().resource_mut::<Settings>().coach = is_on;
    }

    pub fn set_frames_per_second(&mut self, rate: u32) {
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(std::time::Duration::from_secs(1) / rate));
    }

    /// Returns whether a screen reader would find `text` on the screen.
    pub fn screen_reader_finds(&self, text: &str) -> bool {
        let items = accessible_items(self.draw_list(), self.focus());
        self.draw_list()
            .announcements
            .iter()
            .chain(items.iter().map(|item| &item.label))
            .any(|line| line.contains(text))
    }

    /// Runs frames until `condition` holds. They run in real time, because servers and other threads do.
    #[track_caller]
    pub fn wait_in_real_time_for(&mut self, what: &str, condition: impl Fn(&Self) -> bool) {
        for _ in 0..Self::FRAMES_PER_SECOND * 120 {
            if condition(self) {
                return;
            }
            self.run_frames(1);
            std::thread::sleep(std::time::Duration::from_secs(1) / Self::FRAMES_PER_SECOND);
        }
        panic!("never saw {what}: {:?} says {:?}", self.screen(), self.draw_list().announcements);
    }

    #[track_caller]
    pub fn wait_until_announced(&mut self, text: &str) {
        self.wait_in_real_time_for(text, |player| player.screen_reader_finds(text));
    }

    /// Waits until the game is in this phase, and far enough into it to accept presses.
    #[track_caller]
    pub fn wait_for_phase(&mut self, phase: Phase) -> Snapshot {
        let calendar = |game: &Snapshot| game.calendar;
        self.run_until(&format!("{phase:?}"), |game| {
            calendar(game).phase == phase && calendar(game).tick > calendar(game).phase_began + Ticks(30)
        })
    }

    /// Returns whether anything on the screen would send this action when pressed.
    pub fn offers_action(&self, action: impl Into<AnyAction>) -> bool {
        let action = action.into();
        self.focus().hotspots.iter().any(|spot| spot.action == action)
    }

    pub fn send_key_event(&mut self, key_code: KeyCode, state: ButtonState, text: Option<&str>) {
        let logical_key = keyboard::Key::Unidentified(keyboard::NativeKey::Unidentified);
        let input = KeyboardInput {
            key_code,
            logical_key,
            state,
            text: text.map(Into::into),
            repeat: false,
            window: PLACEHOLDER_WINDOW,
        };
        self.app.world_mut().write_message(input.clone());
        self.app.world_mut().write_message(WindowEvent::KeyboardInput(input));
    }

    /// Presses and releases a key within one frame.
    pub fn press_key(&mut self, code: KeyCode) {
        [Pressed, Released].into_iter().for_each(|state| self.send_key_event(code, state, None));
        self.run_frames(3);
    }

    pub fn type_text(&mut self, text: &str) {
        text.chars()
            .for_each(|letter| self.send_key_event(KeyCode::KeyQ, Pressed, Some(&letter.to_string())));
        self.send_key_event(KeyCode::KeyQ, Released, None);
        self.run_frames(2);
    }

    #[track_caller]
    pub fn hotspot(&self, action: impl Into<AnyAction>) -> Hotspot {
        let action = action.into();
        let spot = self.focus().hotspots.iter().rfind(|spot| spot.action == action && !spot.area.is_empty());
        spot.unwrap_or_else(|| panic!("{:?} has nothing for {action:?}", self.screen())).clone()
    }

    /// Returns where to press for an action, after bringing it into sight and waiting until a press there wouldn't count
    /// as a double click.
    #[track_caller]
    fn wait_and_locate_hotspot(&mut self, action: AnyAction) -> Vec2 {
        if self.screen() == Screen::Title
            && !self.offers_action(action.clone())
            && action != ToggleMore.into()
        {
            let position = self.wait_and_locate_hotspot(ToggleMore.into());
            match self.devices().device {
                DeviceKind::Finger => self.tap_at(position),
                _ => self.click_at(position),
            }
        }
        let spot = self.hotspot(action.clone());
        if let Some(list) = spot.clip.filter(|list| list.union(spot.area) != *list) {
            self.drag(list.center(), (list.center() - spot.area.center()).clamp_length_min(20.0));
        }
        let (position, (last, frame)) =
            (self.hotspot(action.clone()).visible_area().center() * self.scale(), self.last_press);
        if position.distance(last) < 20.0 {
            self.run_frames((frame + Self::FRAMES_PER_SECOND / 2).saturating_sub(self.frames));
        }
        if action.downcast::<PlayerIntent>().is_none() {
            self.last_press = (position, self.frames);
        }
        position
    }

    #[track_caller]
    pub fn click(&mut self, action: impl Into<AnyAction>) {
        let position = self.wait_and_locate_hotspot(action.into());
        self.click_at(position);
    }

    pub fn click_at(&mut self, position: Vec2) {
        let world = self.app.world_mut();
        world.write_message(WindowEvent::CursorMoved(CursorMoved {
            window: PLACEHOLDER_WINDOW,
            position,
            delta: None,
        }));
        for state in [Pressed, Released] {
            world.write_message(WindowEvent::MouseButtonInput(MouseButtonInput {
                button: MouseButton::Left,
                state,
                window: PLACEHOLDER_WINDOW,
            }));
        }
        self.run_frames(3);
    }

    /// Presses a button that needs confirming twice, with time to read in between.
    #[track_caller]
    pub fn press_and_confirm(&mut self, guard: u32, action: impl Into<AnyAction>) {
        self.click(Arm(guard));
        self.run_frames(Self::FRAMES_PER_SECOND);
        self.click(action);
    }

    pub fn double_click(&mut self, action: impl Into<AnyAction>) {
        let position = self.wait_and_locate_hotspot(action.into());
        [position; 2].into_iter().for_each(|position| self.click_at(position));
    }

    pub fn move_mouse(&mut self, by: Vec2) {
        let position = self.devices().pointer.unwrap() * self.scale() + by;
        let moved = CursorMoved { window: PLACEHOLDER_WINDOW, position, delta: None };
        self.app.world_mut().write_message(WindowEvent::CursorMoved(moved));
        self.run_frames(2);
    }

    #[track_caller]
    pub fn tap(&mut self, action: impl Into<AnyAction>) {
        let position = self.wait_and_locate_hotspot(action.into());
        self.tap_at(position);
    }

    fn tap_at(&mut self, position: Vec2) {
        [TouchPhase::Started, TouchPhase::Ended]
            .into_iter()
            .for_each(|phase| self.send_touch(1, phase, position));
        self.run_frames(3);
    }

    pub fn send_touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        self.app.world_mut().write_message(WindowEvent::TouchInput(TouchInput {
            phase,
            position,
            window: PLACEHOLDER_WINDOW,
            force: None,
            id,
        }));
    }

    /// Drags a finger by a distance in units, and stops before lifting it.
    pub fn drag(&mut self, from: Vec2, by: Vec2) {
        let (from, to) = (from * self.scale(), (from + by) * self.scale());
        [(TouchPhase::Started, from), (TouchPhase::Moved, to), (TouchPhase::Ended, to)]
            .into_iter()
            .for_each(|(phase, at)| self.send_touch(1, phase, at));
        self.run_frames(2);
    }

    pub fn turn_wheel(&mut self, at: Vec2, notches: f32) {
        let (position, world) = (at * self.scale(), self.app.world_mut());
        world.write_message(WindowEvent::CursorMoved(CursorMoved {
            window: PLACEHOLDER_WINDOW,
            position,
            delta: None,
        }));
        let wheel = MouseWheel {
            unit: MouseScrollUnit::Line,
            x: 0.0,
            y: notches,
            window: PLACEHOLDER_WINDOW,
            phase: TouchPhase::Moved,
        };
        world.write_message(WindowEvent::MouseWheel(wheel));
        self.run_frames(2);
    }

    fn send_pad_connection(&mut self, gamepad: Entity, connection: GamepadConnection) {
        let event = GamepadConnectionEvent::new(gamepad, connection);
        self.app.world_mut().write_message(event.clone());
        self.app.world_mut().write_message(RawGamepadEvent::Connection(event));
        self.run_frames(3);
    }

    pub fn plug_in_pad(&mut self) -> Entity {
        let pad = self.app.world_mut().spawn_empty().id();
        self.send_pad_connection(
            pad,
            GamepadConnection::Connected { name: "pad".into(), vendor_id: None, product_id: None },
        );
        pad
    }

    pub fn unplug_pad(&mut self, pad: Entity) {
        self.send_pad_connection(pad, GamepadConnection::Disconnected);
    }

    pub fn send_pad_button_event(&mut self, pad: Entity, button: GamepadButton, state: ButtonState) {
        let change = RawGamepadButtonChangedEvent::new(pad, button, f32::from(state.is_pressed()));
        self.app.world_mut().write_message(RawGamepadEvent::Button(change));
    }

    /// Presses and releases a pad's button within one frame.
    pub fn press_on_pad(&mut self, pad: Entity, button: GamepadButton) {
        [Pressed, Released].into_iter().for_each(|state| self.send_pad_button_event(pad, button, state));
        self.run_frames(3);
    }
}
