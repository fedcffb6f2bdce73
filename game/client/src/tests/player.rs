//! Simulates a player of the headless game, with a keyboard, a mouse, a finger and any number of pads.

use bevy::ecs::system::{RunSystemOnce, SystemState};
use bevy::input::ButtonState::{self, Pressed, Released};
use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::input::keyboard::{self, KeyboardInput};
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use faracre_core::Screen;
use faracre_rules::{Grid, Phase, PlotId, Rules, Seat, Snapshot, Species, Ticks};
use faracre_session::{GamePlan, LocalSeats, PlayerIntent, Session, start_local};
use faracre_ui::{AnyAction, Arm, Canvas, Devices, DrawList, Focus, Layout, Shape, Toast};

use crate::dev_tools::headless::headless_app;
use crate::dev_tools::layout_faults::layout_faults;

pub const ME: Seat = Seat::FIRST;
pub const DESKTOP: (u32, u32) = (1280, 720);
pub const PHONE: (u32, u32) = (844, 390);
const NO_WINDOW: Entity = Entity::PLACEHOLDER;

pub fn plot_number(number: usize) -> PlotId {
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
    size: Vec2,
    pub frames: u32,
    /// Holds the position and the frame of the last click or tap.
    last_press: (Vec2, u32),
}

impl TestPlayer {
    pub const FRAMES_PER_SECOND: u32 = 30;

    pub fn new(folder: &TempFolder, size: (u32, u32)) -> Self {
        Self {
            app: headless_app(&folder.0, size, Self::FRAMES_PER_SECOND, |_| {}),
            size: UVec2::from(size).as_vec2(),
            frames: 0,
            last_press: (Vec2::NAN, 0),
        }
    }

    /// Starts a local game with a fixed seed, under the rules in this TOML text.
    pub fn start(&mut self, rules: &str) {
        let plan = GamePlan::new(Rules::from_toml(rules).unwrap(), Species::Tinker);
        start_local(self.app.world_mut(), GamePlan { seed: Some(3), ..plan });
        self.wait(2);
    }

    pub fn wait(&mut self, frames: u32) {
        self.frames += frames;
        (0..frames).for_each(|_| self.app.update());
    }

    pub fn draw_list(&self) -> &DrawList {
        self.app.world().resource()
    }

    pub fn focus(&self) -> &Focus {
        self.app.world().resource()
    }

    pub fn devices(&self) -> &Devices {
        self.app.world().resource()
    }

    fn layout(&self) -> Layout {
        *self.app.world().resource()
    }

    pub fn layout_faults(&self) -> Vec<String> {
        layout_faults(self.app.world())
    }

    /// Returns whether any line of text on the screen contains `text`.
    pub fn shows(&self, text: &str) -> bool {
        self.draw_list()
            .shapes
            .iter()
            .any(|placed| matches!(&placed.shape, Shape::Label(label) if label.text.contains(text)))
    }

    /// Returns whether the screen has exactly this line of text, or a picture of this name.
    pub fn has_shape(&self, wanted: &str) -> bool {
        self.draw_list().shapes.iter().any(|placed| match &placed.shape {
            Shape::Label(label) => label.text == wanted,
            Shape::Picture(picture) => picture.name == wanted,
            Shape::Panel(_) => false,
        })
    }

    /// Paints on an empty canvas, in place of the screen.
    pub fn paint(&mut self, paint: impl FnOnce(&mut Canvas)) {
        let world = self.app.world_mut();
        world.insert_resource(DrawList::default());
        world.insert_resource(Focus::default());
        paint(&mut SystemState::<Canvas>::new(world).get_mut(world).unwrap());
    }

    pub fn screen(&self) -> Screen {
        **self.app.world().resource::<State<Screen>>()
    }

    pub fn toast(&self) -> String {
        self.app.world().resource::<Toast>().text.clone().unwrap_or_default()
    }

    pub fn notices(&self) -> String {
        self.app
            .world()
            .resource::<LocalSeats>()
            .presentation
            .notices
            .iter()
            .map(|(_, notice)| notice.text.as_str())
            .collect()
    }

    pub fn game(&mut self) -> Snapshot {
        self.app.world_mut().run_system_once(|session: Session| session.view().unwrap().snapshot()).unwrap()
    }

    /// Runs frames until the game's state meets `condition`, and returns that state.
    #[track_caller]
    pub fn until(&mut self, what: &str, condition: impl Fn(&Snapshot) -> bool) -> Snapshot {
        for _ in 0..Self::FRAMES_PER_SECOND * 300 {
            let game = self.game();
            if condition(&game) {
                return game;
            }
            self.wait(1);
        }
        panic!("never saw {what}: {:?} at {:?}", self.screen(), self.game().calendar);
    }

    /// Returns whether a screen reader would find `text` on the screen.
    pub fn announces(&self, text: &str) -> bool {
        self.draw_list().announcements.iter().any(|line| line.contains(text))
    }

    /// Runs frames until `condition` holds. They run in real time, because servers and other threads do.
    #[track_caller]
    pub fn wait_in_real_time_for(&mut self, what: &str, condition: impl Fn(&Self) -> bool) {
        for _ in 0..Self::FRAMES_PER_SECOND * 120 {
            if condition(self) {
                return;
            }
            self.wait(1);
            std::thread::sleep(std::time::Duration::from_secs(1) / Self::FRAMES_PER_SECOND);
        }
        panic!("never saw {what}: {:?} says {:?}", self.screen(), self.draw_list().announcements);
    }

    #[track_caller]
    pub fn until_announced(&mut self, text: &str) {
        self.wait_in_real_time_for(text, |player| player.announces(text));
    }

    /// Waits until the game is in this phase, and far enough into it to accept presses.
    #[track_caller]
    pub fn wait_for_phase(&mut self, phase: Phase) -> Snapshot {
        let calendar = |game: &Snapshot| game.calendar;
        self.until(&format!("{phase:?}"), |game| {
            calendar(game).phase == phase && calendar(game).tick > calendar(game).phase_began + Ticks(30)
        })
    }

    /// Returns whether anything on the screen would send this action when pressed.
    pub fn offers(&self, action: impl Into<AnyAction>) -> bool {
        let action = action.into();
        self.focus().hotspots.iter().any(|spot| spot.action == action)
    }

    pub fn key(&mut self, key_code: KeyCode, state: ButtonState, text: Option<&str>) {
        let logical_key = keyboard::Key::Unidentified(keyboard::NativeKey::Unidentified);
        let input = KeyboardInput {
            key_code,
            logical_key,
            state,
            text: text.map(Into::into),
            repeat: false,
            window: NO_WINDOW,
        };
        self.app.world_mut().write_message(input.clone());
        self.app.world_mut().write_message(WindowEvent::KeyboardInput(input));
    }

    /// Presses and releases a key within one frame.
    pub fn press(&mut self, code: KeyCode) {
        [Pressed, Released].into_iter().for_each(|state| self.key(code, state, None));
        self.wait(3);
    }

    pub fn type_text(&mut self, text: &str) {
        text.chars().for_each(|letter| self.key(KeyCode::KeyQ, Pressed, Some(&letter.to_string())));
        self.key(KeyCode::KeyQ, Released, None);
        self.wait(2);
    }

    #[track_caller]
    fn position_of(&self, action: &AnyAction) -> Vec2 {
        let spot = self.focus().hotspots.iter().rfind(|spot| spot.action == *action && !spot.area.is_empty());
        let spot = spot.unwrap_or_else(|| panic!("{:?} has nothing for {action:?}", self.screen()));
        self.layout().fit(self.size).point(spot.area.center())
    }

    /// Returns where to press for an action, after waiting until a press there wouldn't count as a double click.
    #[track_caller]
    fn prepare_press(&mut self, action: AnyAction) -> Vec2 {
        let (position, (last, frame)) = (self.position_of(&action), self.last_press);
        if position.distance(last) < 20.0 {
            self.wait((frame + Self::FRAMES_PER_SECOND / 2).saturating_sub(self.frames));
        }
        if action.get::<PlayerIntent>().is_none() {
            self.last_press = (position, self.frames);
        }
        position
    }

    #[track_caller]
    pub fn click(&mut self, action: impl Into<AnyAction>) {
        let position = self.prepare_press(action.into());
        self.click_at(position);
    }

    fn click_at(&mut self, position: Vec2) {
        let world = self.app.world_mut();
        world.write_message(WindowEvent::CursorMoved(CursorMoved {
            window: NO_WINDOW,
            position,
            delta: None,
        }));
        for state in [Pressed, Released] {
            world.write_message(WindowEvent::MouseButtonInput(MouseButtonInput {
                button: MouseButton::Left,
                state,
                window: NO_WINDOW,
            }));
        }
        self.wait(3);
    }

    /// Presses a button that needs confirming twice, with time to read in between.
    #[track_caller]
    pub fn confirm(&mut self, guard: u32, action: impl Into<AnyAction>) {
        self.click(Arm(guard));
        self.wait(Self::FRAMES_PER_SECOND);
        self.click(action);
    }

    pub fn double_click(&mut self, action: impl Into<AnyAction>) {
        let position = self.prepare_press(action.into());
        [position; 2].into_iter().for_each(|position| self.click_at(position));
    }

    pub fn move_mouse(&mut self, by: Vec2) {
        let position = self.layout().fit(self.size).point(self.devices().pointer.unwrap()) + by;
        let moved = CursorMoved { window: NO_WINDOW, position, delta: None };
        self.app.world_mut().write_message(WindowEvent::CursorMoved(moved));
        self.wait(2);
    }

    #[track_caller]
    pub fn tap(&mut self, action: impl Into<AnyAction>) {
        let position = self.prepare_press(action.into());
        for phase in [TouchPhase::Started, TouchPhase::Ended] {
            self.app.world_mut().write_message(WindowEvent::TouchInput(TouchInput {
                phase,
                position,
                window: NO_WINDOW,
                force: None,
                id: 1,
            }));
        }
        self.wait(3);
    }

    fn send_pad_connection(&mut self, gamepad: Entity, connection: GamepadConnection) {
        let event = GamepadConnectionEvent::new(gamepad, connection);
        self.app.world_mut().write_message(event.clone());
        self.app.world_mut().write_message(RawGamepadEvent::Connection(event));
        self.wait(3);
    }

    pub fn plug_in(&mut self) -> Entity {
        let pad = self.app.world_mut().spawn_empty().id();
        self.send_pad_connection(
            pad,
            GamepadConnection::Connected { name: "pad".into(), vendor_id: None, product_id: None },
        );
        pad
    }

    pub fn unplug(&mut self, pad: Entity) {
        self.send_pad_connection(pad, GamepadConnection::Disconnected);
    }

    pub fn button(&mut self, pad: Entity, button: GamepadButton, state: ButtonState) {
        let change = RawGamepadButtonChangedEvent::new(pad, button, f32::from(state.is_pressed()));
        self.app.world_mut().write_message(RawGamepadEvent::Button(change));
    }

    /// Presses and releases a pad's button within one frame.
    pub fn press_on_pad(&mut self, pad: Entity, button: GamepadButton) {
        [Pressed, Released].into_iter().for_each(|state| self.button(pad, button, state));
        self.wait(3);
    }
}
