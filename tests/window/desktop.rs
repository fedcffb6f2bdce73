//! Runs the game's window on a private X server, and drives it with a keyboard and a mouse.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use faracre_rules::{Phase, Seat, Setup, Snapshot, Ticks};
use serde_json::Value;
use tempfile::TempDir;

use crate::programs::program;

/// The person plays this seat.
pub const PLAYER_SEAT: Seat = Seat::FIRST;

/// The timeout is only there so that a hang fails. Nothing is asserted about speed.
const TIMEOUT: Duration = Duration::from_secs(240);

/// A software renderer takes a whole core, so these tests run one at a time.
static WINDOW_LOCK: Mutex<()> = Mutex::new(());

/// Returns whether the phase accepts presses yet. At first it treats them as late ones meant for the phase before.
pub fn phase_accepts_presses(game: &Snapshot) -> bool {
    game.calendar.tick - game.calendar.phase_began > Ticks::SECOND / 2
}

pub fn lock_out_other_window_tests() -> MutexGuard<'static, ()> {
    WINDOW_LOCK.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The process is killed when this is dropped.
pub struct KillOnDrop(pub Child);

impl Drop for KillOnDrop {
    fn drop(&mut self) {
        // The process may have ended by itself, so errors are ignored.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct GameWindow {
    game: KillOnDrop,
    _server: KillOnDrop,
    display: String,
    folder: TempDir,
    lock: Option<MutexGuard<'static, ()>>,
}

impl GameWindow {
    pub fn open(arguments: &[&str]) -> Self {
        let lock = lock_out_other_window_tests();
        let mut desktop = Self::open_with_lock_held(arguments, &[]);
        desktop.lock = Some(lock);
        desktop
    }

    /// Opens a window without taking the window lock, for a test that already holds it.
    pub fn open_with_lock_held(arguments: &[&str], environment: &[(&str, &str)]) -> Self {
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"]);
        let mut server = KillOnDrop(
            server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is installed"),
        );
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();

        let mut desktop = Self::open_on(server, format!(":{}", number.trim()), arguments, environment);
        desktop.run_xdotool(&[
            "search",
            "--sync",
            "--onlyvisible",
            "--name",
            "Far Acre",
            "windowfocus",
            "--sync",
            "windowsize",
            "--sync",
            "1024",
            "576",
        ]);
        // A smaller window has the same layout, and is quicker to draw.
        desktop.wait_frames(3);
        desktop
    }

    /// Starts the game on a display server that is running. For Wayland, `display` is empty.
    pub fn open_on(
        server: KillOnDrop,
        display: String,
        arguments: &[&str],
        environment: &[(&str, &str)],
    ) -> Self {
        let folder = TempDir::new().unwrap();
        let log = File::create(folder.path().join("log")).unwrap();
        // An empty sound configuration leaves the game without a device, whatever the machine has.
        fs::write(folder.path().join("alsa.conf"), "").unwrap();
        let mut game = program("faracre");
        game.args(arguments)
            .env("DISPLAY", &display)
            .env_remove("WAYLAND_DISPLAY")
            .env("WINIT_X11_SCALE_FACTOR", "1");
        // The game's own tests cover the first launch.
        fs::write(folder.path().join("settings.toml"), "was_welcomed = true\nlanguage = \"en\"\n").unwrap();
        game.env("FARACRE_DATA", folder.path());
        game.env("FARACRE_PROBE", folder.path().join("probe"))
            .env("ALSA_CONFIG_PATH", folder.path().join("alsa.conf"));
        // The software renderer keeps to one core, which leaves the other to the tests that run beside this one.
        game.env("LP_NUM_THREADS", "1").envs(environment.iter().copied());
        let game = KillOnDrop(game.stdout(log.try_clone().unwrap()).stderr(log).spawn().unwrap());

        let mut desktop = Self { game, _server: server, display, folder, lock: None };
        desktop.wait_for_probe_report("a few frames", |shown| shown["frame"].as_u64() > Some(3));
        desktop
    }

    /// Waits for the game to close by itself, and returns its exit code.
    pub fn wait_for_exit(&mut self) -> Option<i32> {
        let started = Instant::now();
        while self.game.0.try_wait().unwrap().is_none() {
            assert!(started.elapsed() < TIMEOUT, "the game never closed");
            std::thread::sleep(Duration::from_millis(15));
        }
        self.game.0.wait().unwrap().code()
    }

    /// Returns all that the game has printed.
    pub fn printed_output(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap()
    }

    /// Waits until the probe's report of the screen meets `condition`, and returns that report.
    #[track_caller]
    pub fn wait_for_probe_report(&mut self, what: &str, condition: impl Fn(&Value) -> bool) -> Value {
        let started = Instant::now();
        loop {
            let text = fs::read_to_string(self.folder.path().join("probe")).unwrap_or_default();
            let shown = serde_json::from_str(&text).unwrap_or(Value::Null);
            if condition(&shown) {
                return shown;
            }
            assert_eq!(
                self.game.0.try_wait().unwrap(),
                None,
                "the game quit before {what}:\n{}",
                self.printed_output()
            );
            assert!(
                started.elapsed() < TIMEOUT,
                "never saw {what}: {} at {}",
                shown["screen"],
                shown["game"]["calendar"]
            );
            std::thread::sleep(Duration::from_millis(15));
        }
    }

    /// Waits until the game's state meets `condition`, and returns that state.
    #[track_caller]
    pub fn wait_for_game_state(&mut self, what: &str, condition: impl Fn(&Snapshot) -> bool) -> Snapshot {
        let game = |shown: &Value| serde_json::from_value::<Snapshot>(shown["game"].clone()).ok();
        game(&self.wait_for_probe_report(what, |shown| game(shown).is_some_and(|game| condition(&game))))
            .unwrap()
    }

    #[track_caller]
    pub fn wait_for_phase(&mut self, phase: Phase) -> Snapshot {
        self.wait_for_game_state(&format!("{phase:?}"), |game| {
            game.calendar.phase == phase && (phase == Phase::Ended || phase_accepts_presses(game))
        })
    }

    #[track_caller]
    pub fn wait_for_screen(&mut self, name: &str) {
        self.wait_for_probe_report(name, |shown| {
            shown["screen"] == name && shown["hotspots"].as_object().is_some_and(|spots| !spots.is_empty())
        });
    }

    pub fn game_setup(&mut self) -> Setup {
        serde_json::from_value(
            self.wait_for_probe_report("a game", |shown| shown["setup"].is_object())["setup"].take(),
        )
        .unwrap()
    }

    /// Waits for this many frames, so that the game can act on what it has been sent.
    pub fn wait_frames(&mut self, frames: u64) {
        let now = self.wait_for_probe_report("a frame", Value::is_object)["frame"].as_u64().unwrap();
        self.wait_for_probe_report("more frames", |shown| shown["frame"].as_u64() >= Some(now + frames));
    }

    /// Presses and releases a key at once, well within one frame.
    pub fn tap_key(&mut self, key: &str) {
        self.run_xdotool(&["key", "--delay", "0", key]);
        self.wait_frames(3);
    }

    /// Holds a key down until the game's state meets `condition`.
    #[track_caller]
    pub fn hold_key_until(
        &mut self,
        key: &str,
        what: &str,
        condition: impl Fn(&Snapshot) -> bool,
    ) -> Snapshot {
        self.run_xdotool(&["keydown", key]);
        self.wait_for_game_state(what, condition);
        self.run_xdotool(&["keyup", key]);
        self.wait_frames(3);
        self.wait_for_game_state("the game", |_| true)
    }

    /// Clicks the hotspot whose action's name contains `name`.
    #[track_caller]
    pub fn click(&mut self, name: &str) {
        self.move_mouse_to_hotspot(name);
        // The pause keeps a next click on the same spot from being half of a double click.
        self.run_xdotool(&["click", "1", "sleep", "0.4"]);
        self.wait_frames(3);
    }

    #[track_caller]
    pub fn drag(&mut self, from: &str, to: &str) {
        self.move_mouse_to_hotspot(from);
        self.run_xdotool(&["mousedown", "1"]);
        self.move_mouse_to_hotspot(to);
        self.run_xdotool(&["mouseup", "1"]);
        self.wait_frames(3);
    }

    #[track_caller]
    fn move_mouse_to_hotspot(&mut self, name: &str) {
        let find = |shown: &Value| {
            shown["hotspots"].as_object()?.clone().into_iter().find(|(spot, _)| spot.contains(name))
        };
        let move_to = |window: &Self, point: &Value| {
            let [x, y] = [0, 1].map(|axis| point[axis].as_f64().unwrap().round().to_string());
            window.run_xdotool(&["mousemove", &x, &y]);
        };
        loop {
            let shown = self.wait_for_probe_report(name, |shown| find(shown).is_some());
            let (spot, centre) = find(&shown).unwrap();
            // A hotspot that is out of sight in a list is scrolled to with the wheel.
            let Some(list) = shown["hidden"].get(spot) else { return move_to(self, &centre) };
            move_to(self, list);
            self.run_xdotool(&["click", if centre[1].as_f64() > list[1].as_f64() { "5" } else { "4" }]);
            self.wait_frames(3);
        }
    }

    pub fn set_keyboard_layout(&self, layout: &str) {
        let status = Command::new("setxkbmap").args(["-display", &self.display, layout]).status();
        assert!(status.expect("setxkbmap is installed").success());
    }

    pub fn run_xdotool(&self, arguments: &[&str]) {
        let output = Command::new("xdotool")
            .args(arguments)
            .env("DISPLAY", &self.display)
            .output()
            .expect("xdotool is installed");
        assert!(
            output.status.success(),
            "xdotool {arguments:?}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
    }
}
