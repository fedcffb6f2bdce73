//! Takes screenshots of every screen, and makes the README's animation.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use crate::packages::{self, PackagePurpose};
use crate::shell::{self, TaskResult, built_program_path, run, target_dir};

const SCREEN_SIZES: [(u32, u32); 7] =
    [(360, 640), (390, 844), (844, 390), (820, 1180), (1024, 768), (1280, 720), (2560, 1080)];
/// Each size is drawn in these three ways, unless the command line asks for another.
const VARIANTS: [(&str, &[&str]); 3] = [
    ("en", &[]),
    ("de-large-text", &["--language=de", "--large-text"]),
    ("fr-eight-seats", &["--language=fr", "--eight-seats"]),
];

/// Holds a private X server and its display name on Linux, so that nothing depends on the desktop's size.
struct VirtualDisplay(Option<(Child, String)>);

impl VirtualDisplay {
    fn open() -> TaskResult<Self> {
        if !cfg!(target_os = "linux") {
            return Ok(Self(None));
        }
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-screen", "0", "2560x1200x24", "-nolisten", "tcp", "-noreset"]);
        let mut server =
            server.stdout(Stdio::piped()).spawn().map_err(|cause| format!("can't run Xvfb: {cause}"))?;
        let number = server.stdout.take().and_then(|output| BufReader::new(output).lines().next()?.ok());
        Ok(Self(Some((server, format!(":{}", number.unwrap_or_default())))))
    }

    fn dev_tool_command(&self, subcommand: &str) -> Command {
        let mut game = Command::new(built_program_path("debug", "faracre"));
        game.args(["dev", subcommand]).env("WINIT_X11_SCALE_FACTOR", "1");
        if let Some((_, name)) = &self.0 {
            game.env("DISPLAY", name).env_remove("WAYLAND_DISPLAY");
        }
        game
    }
}

impl Drop for VirtualDisplay {
    fn drop(&mut self) {
        self.0.iter_mut().for_each(|(server, _)| drop(server.kill().and_then(|()| server.wait())));
    }
}

pub fn take_screenshots(arguments: &[String]) -> TaskResult {
    let (display, arguments) =
        (VirtualDisplay::open()?, Vec::from_iter(arguments.iter().map(String::as_str)));
    eprintln!(
        "Checking every screen at each size and in each language, with large text and with eight seats."
    );
    let check = run(&mut display.dev_tool_command("check-layout"));
    let is_usual = arguments.iter().all(|argument| argument.starts_with("--only="));
    let variants = if is_usual { &VARIANTS[..] } else { &[("custom", &[][..])] };
    for (width, height) in SCREEN_SIZES {
        for (name, options) in variants {
            let folder = target_dir().join(format!("screenshots/{width}x{height}-{name}"));
            eprintln!("Drawing every screen in {folder:?}.");
            let size = [format!("--width={width}"), format!("--height={height}")];
            run(display
                .dev_tool_command("screenshots")
                .arg(folder)
                .args(size)
                .args(*options)
                .args(&arguments))?;
        }
    }
    check
}

pub fn record_readme_film() -> TaskResult {
    packages::ensure_installed(&[PackagePurpose::Film])?;
    let (display, frames) = (VirtualDisplay::open()?, target_dir().join("screenshots/film"));
    run(display.dev_tool_command("film").arg(&frames))?;
    // The frames are shrunk as they are read, because at full size they exceed ImageMagick's limits.
    let mut convert = Command::new("convert");
    convert
        .args(["-delay", "10"])
        .arg(frames.join("*.png[640x]"))
        .args(["+dither", "-fuzz", "4%", "-layers", "Optimize"]);
    run(convert.arg(shell::checkout_root().join("docs/pictures/game.gif")))
}
