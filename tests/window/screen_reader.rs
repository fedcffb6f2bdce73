//! Listens to the window as a screen reader does, through AT-SPI on a private D-Bus.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use faracre_rules::{Phase, Stage};
use tempfile::TempDir;

use super::desktop::{GameWindow, KillOnDrop, PLAYER_SEAT, lock_out_other_window_tests};

const ACCESSIBLE: &str = "org.a11y.atspi.Accessible";

/// The accessibility bus and its registry end by themselves when the session's bus does.
struct ScreenReader {
    _monitor: KillOnDrop,
    _session: KillOnDrop,
    session_address: String,
    address: String,
    folder: TempDir,
}

fn call(bus: &str, destination: &str, path: &str, method: &str, arguments: &[&str]) -> String {
    let options = [format!("--bus={bus}"), format!("--dest={destination}"), "--print-reply=literal".into()];
    let output =
        Command::new("dbus-send").args(options).args([path, method]).args(arguments).output().unwrap();
    String::from_utf8(output.stdout).unwrap().trim().trim_start_matches("variant").trim().into()
}

impl ScreenReader {
    fn start() -> Self {
        let folder = TempDir::new().unwrap();
        let mut daemon = Command::new("dbus-daemon");
        daemon
            .args(["--session", "--print-address"])
            .env_remove("DISPLAY")
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        daemon.env("XDG_RUNTIME_DIR", folder.path()).env("GSETTINGS_BACKEND", "memory");
        let (mut session, mut line) =
            (KillOnDrop(daemon.spawn().expect("D-Bus is installed")), String::new());
        BufReader::new(session.0.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let ask = |method, arguments: &[&str]| {
            call(line.trim(), "org.a11y.Bus", "/org/a11y/bus", method, arguments)
        };
        let address = ask("org.a11y.Bus.GetAddress", &[]);
        assert!(address.starts_with("unix:"), "at-spi2-core is not installed");
        ask(
            "org.freedesktop.DBus.Properties.Set",
            &["string:org.a11y.Status", "string:ScreenReaderEnabled", "variant:boolean:true"],
        );
        let mut monitor = Command::new("dbus-monitor");
        monitor.args(["--address", &address, "interface=org.a11y.atspi.Event.Object"]);
        let monitor =
            KillOnDrop(monitor.stdout(File::create(folder.path().join("events")).unwrap()).spawn().unwrap());
        Self { _monitor: monitor, _session: session, session_address: line.trim().into(), address, folder }
    }

    fn events(&self) -> Vec<String> {
        fs::read_to_string(self.folder.path().join("events"))
            .unwrap()
            .split("signal time=")
            .map(String::from)
            .collect()
    }

    fn has_said(&self, text: &str) -> bool {
        self.events().iter().any(|event| event.contains("member=Announcement") && event.contains(text))
    }

    /// Calls a method of the object that last got the focus.
    fn call_focused(&self, method: &str, arguments: &[&str]) -> String {
        let event = self
            .events()
            .into_iter()
            .rfind(|event| event.contains("string \"focused\"\n   int32 1"))
            .unwrap_or_default();
        let field =
            |name| event.split([' ', ';']).find_map(|part| part.strip_prefix(name)).unwrap_or_default();
        call(&self.address, field("sender="), field("path="), method, arguments)
    }

    fn focused_name(&self) -> String {
        self.call_focused(
            "org.freedesktop.DBus.Properties.Get",
            &[&format!("string:{ACCESSIBLE}"), "string:Name"],
        )
    }
}

#[test]
fn a_screen_reader_hears_the_focus_and_the_prompts_and_presses_buttons() {
    let (_lock, reader) = (lock_out_other_window_tests(), ScreenReader::start());
    let mut window =
        GameWindow::open_with_lock_held(&[], &[("DBUS_SESSION_BUS_ADDRESS", &reader.session_address)]);
    let tab_to = |window: &mut GameWindow, name: &str| {
        let before = reader.focused_name();
        window.tap_key("Tab");
        window.wait_for_probe_report(name, |_| reader.focused_name() != before);
        assert!(reader.focused_name().contains(name), "{} is not {name}", reader.focused_name());
    };
    window
        .wait_for_probe_report("the title's focus", |_| reader.focused_name().starts_with("Play. Beginner"));
    assert_eq!(
        reader.call_focused(&format!("{ACCESSIBLE}.GetRole"), &[]),
        "uint32 43",
        "AT-SPI numbers a button 43"
    );
    reader.call_focused("org.a11y.atspi.Action.DoAction", &["int32:0"]);
    window.wait_for_phase(Phase::Landing);
    window.wait_for_probe_report("the prompt", |_| reader.has_said("Welcome to Far Acre"));
    window.tap_key("Return");
    window.wait_for_phase(Phase::RoundStart);
    ["Log", "Hint", "Menu", "Free to claim"].into_iter().for_each(|name| tab_to(&mut window, name));
    window.tap_key("Return");
    window.wait_for_game_state("the turn", |game| game.turns[PLAYER_SEAT].stage == Stage::Briefing);
    window.wait_for_probe_report("the briefing", |_| reader.has_said("Your turn: "));
}
