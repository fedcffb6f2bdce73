//! Prints the figures of `docs/modding/sound.md`. Given a folder, also writes every sound there as a WAV file.

use std::path::Path;
use std::time::Instant;
use std::{env, fs, hint, io};

use faracre_sound::{Effect, SAMPLE_RATE, Tune, encode_wav};

fn main() -> io::Result<()> {
    let folder = env::args_os().nth(1);
    let folder = folder.as_ref().map(Path::new);
    println!("{:14}{:>8}{:>9}{:>8}{:>8}", "", "seconds", "peak dB", "RMS dB", "ms");
    for tune in Tune::ALL {
        print_measurements(&format!("{tune:?}"), folder, || tune.samples())?;
    }
    for effect in Effect::ALL {
        print_measurements(&format!("{effect:?}"), folder, || effect.samples())?;
    }
    Ok(())
}

fn print_measurements(
    name: &str,
    folder: Option<&Path>,
    synthesise: impl Fn() -> Vec<f32>,
) -> io::Result<()> {
    let time = |_| {
        let start = Instant::now();
        hint::black_box(synthesise());
        start.elapsed().as_secs_f32() * 1000.0
    };
    let ms = (0..5).map(time).fold(f32::MAX, f32::min);
    let samples = synthesise();
    let seconds = samples.len() as f32 / SAMPLE_RATE as f32;
    let peak = 20.0 * samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak)).log10();
    let rms =
        10.0 * (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).log10();
    println!("{name:14}{seconds:8.2}{peak:9.1}{rms:8.1}{ms:8.1}");
    if let Some(folder) = folder {
        fs::create_dir_all(folder)?;
        fs::write(folder.join(name).with_extension("wav"), encode_wav(&samples))?;
    }
    Ok(())
}
