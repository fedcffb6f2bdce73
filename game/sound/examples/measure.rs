//! Prints the levels and times of `docs/modding/sound.md`. Given a folder, also writes the sounds there as WAV files.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::time::Instant;
use std::{env, fs, hint};

use faracre_sound::{Effect, Music, Score, Tune};

const RATE: u32 = 48_000;
const SAMPLES_PER_SECOND: usize = 2 * RATE as usize;
const MEASURED_SECONDS: usize = 30 * 60;
const WRITTEN_SECONDS: usize = 3 * 60;
/// `Music` synthesises a millisecond in one call, so no call takes longer than pulling this many samples.
const BLOCK_SAMPLES: usize = SAMPLES_PER_SECOND / 1000;
const RUNS: usize = 3;

fn main() -> Result<(), Box<dyn Error>> {
    let output = env::args_os().nth(1).map(PathBuf::from);
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets");
    let mut tunes = Tune::ALL.map(|tune| (tune.key().to_owned(), "sound".to_owned(), tune)).to_vec();
    for climate in ["ice", "jungle", "volcanic"] {
        let entry =
            |tune: Tune| (format!("{climate}-{}", tune.key()), format!("climates/{climate}/music"), tune);
        tunes.extend([Tune::Map, Tune::Market].map(entry));
    }

    println!(
        "{:16}{:>9}{:>8}{:>8}{:>9}{:>12}{:>10}",
        "", "peak dB", "RMS dB", "L-R dB", "% core", "slowest µs", "start ms"
    );
    for (name, folder, tune) in tunes {
        let path = assets.join(folder).join(tune.key()).with_extension("score");
        let text = fs::read_to_string(&path)?;
        let score: Score = text.parse().map_err(|error| format!("{}: {error}", path.display()))?;
        let music = || Music::new(score.clone(), RATE, 1);
        let (core_percent, slowest) = time_music(music);
        let start = best_milliseconds(|| text.parse().map(|score| Music::new(score, RATE, 1)));
        let levels = format_levels(music().take(MEASURED_SECONDS * SAMPLES_PER_SECOND));
        println!("{name:16}{levels}{core_percent:9.2}{slowest:12.0}{start:10.2}");
        if let Some(output) = &output {
            write_wav(output, &name, music().take(WRITTEN_SECONDS * SAMPLES_PER_SECOND))?;
        }
    }

    println!("\n{:16}{:>9}{:>8}{:>8}{:>9}{:>12}", "", "peak dB", "RMS dB", "L-R dB", "seconds", "ms to make");
    for effect in Effect::ALL {
        let (name, samples) = (format!("{effect:?}"), effect.samples(RATE));
        let seconds = samples.len() as f32 / SAMPLES_PER_SECOND as f32;
        let (levels, ms) =
            (format_levels(samples.iter().copied()), best_milliseconds(|| effect.samples(RATE)));
        println!("{name:16}{levels}{seconds:9.2}{ms:12.1}");
        if let Some(output) = &output {
            write_wav(output, &name, samples.into_iter())?;
        }
    }
    Ok(())
}

fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    hint::black_box(work());
    start.elapsed().as_secs_f64() * 1000.0
}

fn best_milliseconds<T>(work: impl Fn() -> T) -> f64 {
    (0..RUNS).map(|_| milliseconds(&work)).fold(f64::MAX, f64::min)
}

/// Returns the percentage of a core, and the slowest block in microseconds.
/// Each block counts with its best run, which leaves out the moments when another program had the core.
fn time_music(music: impl Fn() -> Music) -> (f64, f64) {
    let mut blocks = vec![f64::MAX; WRITTEN_SECONDS * 1000];
    for _ in 0..RUNS {
        let mut music = music();
        for best in &mut blocks {
            *best = best.min(milliseconds(|| music.by_ref().take(BLOCK_SAMPLES).sum::<f32>()));
        }
    }
    (
        100.0 * blocks.iter().sum::<f64>() / blocks.len() as f64,
        1000.0 * blocks.into_iter().fold(0.0, f64::max),
    )
}

fn format_levels(samples: impl Iterator<Item = f32>) -> String {
    let (mut peak, mut energies, mut count) = (0.0_f32, [0.0; 2], 0);
    for sample in samples {
        peak = peak.max(sample.abs());
        energies[count % 2] += f64::from(sample * sample);
        count += 1;
    }
    let [left, right] = energies;
    let (rms, balance) = (10.0 * ((left + right) / count as f64).log10(), 10.0 * (left / right).log10());
    format!("{:9.1}{rms:8.1}{balance:8.1}", 20.0 * peak.log10())
}

fn write_wav(folder: &Path, name: &str, samples: impl Iterator<Item = f32>) -> hound::Result<()> {
    fs::create_dir_all(folder)?;
    let format = hound::WavSpec {
        channels: 2,
        sample_rate: RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut file = hound::WavWriter::create(folder.join(name).with_extension("wav"), format)?;
    for sample in samples {
        file.write_sample((sample * f32::from(i16::MAX)) as i16)?;
    }
    file.finalize()
}
