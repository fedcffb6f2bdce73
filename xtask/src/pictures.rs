//! Pictures of every screen, and the README's film.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use crate::packages::{self, Need};
use crate::shell::{self, Outcome, built, run, target};

const SIZES: [(u32, u32); 3] = [(1280, 720), (1920, 1080), (844, 390)];

/// On Linux, a private X server, so that nothing depends on the desktop's size.
struct Display(Option<(Child, String)>);

impl Display {
    fn open() -> Outcome<Self> {
        if !cfg!(target_os = "linux") {
            return Ok(Self(None));
        }
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp", "-noreset"]);
        let mut server =
            server.stdout(Stdio::piped()).spawn().map_err(|cause| format!("can't run Xvfb: {cause}"))?;
        let number = server.stdout.take().and_then(|output| BufReader::new(output).lines().next()?.ok());
        Ok(Self(Some((server, format!(":{}", number.unwrap_or_default())))))
    }

    fn dev_tool(&self, job: &str) -> Command {
        let mut game = Command::new(built("debug", "faracre"));
        game.args(["dev", job]).env("WINIT_X11_SCALE_FACTOR", "1");
        if let Some((_, name)) = &self.0 {
            game.env("DISPLAY", name).env_remove("WAYLAND_DISPLAY");
        }
        game
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        self.0.iter_mut().for_each(|(server, _)| drop(server.kill().and_then(|()| server.wait())));
    }
}

pub fn screenshots(arguments: &[String]) -> Outcome {
    let display = Display::open()?;
    for (width, height) in SIZES {
        let folder = target().join(format!("screenshots/{width}x{height}"));
        eprintln!("Drawing every screen in {folder:?}.");
        run(display
            .dev_tool("screenshots")
            .arg(folder)
            .args([format!("--width={width}"), format!("--height={height}")])
            .args(arguments))?;
    }
    Ok(())
}

pub fn film() -> Outcome {
    packages::ensure(&[Need::Film])?;
    let (display, frames) = (Display::open()?, target().join("screenshots/film"));
    run(display.dev_tool("film").arg(&frames))?;
    // Shrunk as they are read: at full size they pass ImageMagick's limits.
    let mut convert = Command::new("convert");
    convert
        .args(["-delay", "10"])
        .arg(frames.join("*.png[640x]"))
        .args(["+dither", "-fuzz", "4%", "-layers", "Optimize"]);
    run(convert.arg(shell::root().join("docs/pictures/game.gif")))
}
