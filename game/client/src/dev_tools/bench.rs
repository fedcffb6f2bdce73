//! Measures the game's figures for `docs/developing/performance.md`.

use super::scripted_player::{PressKind, ScriptedPlayer, Tally};
use bevy::camera::{CameraPlugin, RenderTargetInfo};
use bevy::image::TextureAtlasPlugin;
use bevy::mesh::MeshPlugin;
use bevy::text::TextPlugin;
use bevy::ui::UiPlugin;
use std::path::Path;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use faracre_bots::Bot;
use faracre_bots::odds::FairnessMeter;
use faracre_core::Screen;
use faracre_features::rule_editor::{RuleEditorAction, RuleOption};
use faracre_files::command_line::ProgramResult;
use faracre_record::ReplayIndex;
use faracre_rules::{PerSeat, Rules, SeatCount, Setup, Species};
use faracre_session::{GamePlan, LocalGame, NextGameChoices, preset_rules, start_local_game};
use faracre_ui::{AnyAction, DrawList};

use super::headless::headless_app;

/// The frame rate is low to keep the run short. Each frame then plays six ticks, which is more work than a real one
/// does.
const FRAMES_PER_SECOND: u32 = 10;
const WINDOW_SIZE: UVec2 = uvec2(1280, 720);

/// Plays a whole game on the real screens. Returns what the people did, and how long each frame's work took.
fn play_game(app: &mut App, preset: &str, people: usize, seed: u64) -> (Tally, Vec<Duration>) {
    let rules = SeatCount::new(people.max(4)).and_then(|seats| Rules::preset_for_seats(preset, seats));
    let mut plan =
        GamePlan { seed: Some(seed), ..GamePlan::new(rules.expect("a preset").clone(), Species::Tinker) };
    plan.bots = match preset {
        "tournament" => plan.bots.map(|_| Bot::EXPERT),
        _ => PerSeat::new(SeatCount::MAX, |seat| if seat.index() == 3 { Bot::EXPERT } else { Bot::Classic }),
    };
    Species::WITHOUT_HANDICAP
        .into_iter()
        .cycle()
        .take(people)
        .skip(1)
        .for_each(|species| plan.add_person(species));
    start_local_game(app.world_mut(), plan);
    let (mut player, mut frames) = (ScriptedPlayer::default(), Vec::new());
    while !app.world().resource::<LocalGame>().host.is_over() {
        player.play_frame(app.world_mut(), 1.0 / FRAMES_PER_SECOND as f32);
        frames.push(measure_duration(|| app.update()));
        assert!(
            player.tally.seconds < 3600.0,
            "the script is stuck at {:?}",
            app.world().resource::<LocalGame>().view().calendar()
        );
    }

    (player.tally, frames)
}

/// Counts a lone player's presses and waiting. Nothing here depends on the machine.
fn bench_pace(app: &mut App) {
    let (mut rounds, mut tallies) = (0, Vec::new());
    for seed in 1..=10 {
        tallies.push(play_game(app, "tournament", 1, seed).0);
        rounds += app.world().resource::<LocalGame>().view().round();
    }
    let sum = |figure: &dyn Fn(&Tally) -> f32| tallies.iter().map(figure).sum::<f32>();
    let presses = |kind| sum(&|tally| tally.count(kind) as f32);
    println!(
        "a Tournament round: {:.0} s, {:.1} presses that only continue, {:.1} s of watching, of which {:.1} s can't be skipped",
        sum(&|tally| tally.seconds) / rounds as f32,
        presses(PressKind::Continue) / rounds as f32,
        sum(&|tally| tally.seconds_watching) / rounds as f32,
        sum(&|tally| tally.seconds_unskippable) / rounds as f32,
    );
    println!(
        "presses for a mule: {:.2}; for buying what is needed: {:.2}",
        presses(PressKind::OrderMule) / sum(&|tally| tally.mules_ordered as f32),
        presses(PressKind::BuyNeed) / sum(&|tally| tally.needs_bought as f32),
    );
}

/// Times whole games by the game's own clock.
fn bench_lengths(app: &mut App) {
    for (preset, people) in [("blitz", 4), ("quick", 4), ("quick", 8), ("standard", 1)] {
        let minutes: Vec<_> = (1..=5)
            .map(|seed| format!("{:.1}", play_game(app, preset, people, seed).0.seconds / 60.0))
            .collect();
        println!("{preset}, {people} at the screen: {} minutes", minutes.join(", "));
    }
}

fn measure_duration(work: impl FnOnce()) -> Duration {
    let started = Instant::now();
    work();
    started.elapsed()
}

fn describe_percentiles(mut times: Vec<Duration>) -> String {
    times.sort();
    format!("half under {:.2?}, 99% under {:.2?}", times[times.len() / 2], times[times.len() * 99 / 100])
}

/// Times the house rules screen and the fairness meter's steps. The desktop game runs the meter on a thread, but a
/// browser takes at least one step in each frame.
fn bench_house_rules(app: &mut App) {
    app.world_mut().resource_mut::<NextGameChoices>().plan.rules = preset_rules("fair");
    Screen::HouseRules.switch_to(app.world_mut());
    let turn = |step: usize| {
        app.world_mut()
            .write_message(AnyAction::from(RuleEditorAction::Turn(RuleOption::Lakes, [1, -1][step / 4 % 2])));
        measure_duration(|| app.update())
    };
    println!("frames in which a house rule changes: {}", describe_percentiles((0..100).map(turn).collect()));
    let frames = (0..1000).map(|_| measure_duration(|| app.update()));
    println!("frames while the fairness meter runs: {}", describe_percentiles(frames.collect()));
    for name in ["standard", "fair", "living"] {
        let mut meter =
            FairnessMeter::new(preset_rules(name), &Setup::bots_for(&preset_rules(name)), Bot::Classic);
        let steps = (0..10_000).map(|_| measure_duration(|| meter.advance()));
        println!("the meter's steps on {name}: {}", describe_percentiles(steps.collect()));
    }
}

fn describe_resident_memory() -> String {
    let kilobytes = faracre_files::machine::resident_memory_kb();
    kilobytes.map_or("?".into(), |kilobytes| format!("{:.1}", kilobytes as f64 / 1024.0))
}

/// Adds the upkeep of Bevy's nodes and images, and Bevy's layout of nodes and text.
fn add_all_but_the_renderer(app: &mut App) {
    app.add_plugins((AssetPlugin::default(), TransformPlugin, ImagePlugin::default(), TextureAtlasPlugin));
    app.add_plugins((MeshPlugin, CameraPlugin, TextPlugin, UiPlugin, faracre_ui::render::plugin));
    // A renderer would tell the camera its size.
    let mut camera = Camera::default();
    camera.computed.target_info = Some(RenderTargetInfo { physical_size: WINDOW_SIZE, scale_factor: 1.0 });
    app.world_mut().spawn((Camera2d, camera));
}

pub fn run_benchmarks(scratch: &Path, only_lengths: bool) -> ProgramResult {
    let new_app = |plugin| {
        let mut app = headless_app(scratch, WINDOW_SIZE.into(), FRAMES_PER_SECOND, plugin);
        // A window describes its screens only while a screen reader listens.
        app.world_mut().resource_mut::<DrawList>().is_described = false;
        app
    };
    bench_lengths(&mut new_app(|_| {}));
    if only_lengths {
        return Ok(());
    }
    bench_pace(&mut new_app(|_| {}));
    let mut app = new_app(add_all_but_the_renderer);
    bench_house_rules(&mut app);
    let mut memory = Vec::new();
    for (preset, people) in [("quick", 4), ("standard", 1)] {
        let (mut median, mut worst) = (Duration::ZERO, Duration::ZERO);
        for seed in 1..=3 {
            let mut frames = play_game(&mut app, preset, people, seed).1;
            frames.sort();
            worst = worst.max(frames[frames.len() * 99 / 100]);
            median = median.max(frames[frames.len() / 2]);
            drop(frames);
            let pictures =
                app.world().resource::<Assets<Image>>().iter().filter_map(|(_, image)| image.data.as_ref());
            memory.push(format!(
                "{} ({:.1})",
                describe_resident_memory(),
                pictures.map(Vec::len).sum::<usize>() as f64 / 1048576.0
            ));
        }
        println!(
            "{preset}, {people} at the screen: half of frames under {median:.2?}, 99% under {worst:.2?}"
        );
    }
    println!("memory after each game, and the pictures' part of it, in MB: {}", memory.join(", "));

    play_game(&mut app, "tournament", 1, 1);
    let file = app.world().resource::<LocalGame>().host.file().clone();
    let (bytes, started) = (file.to_bytes().len(), Instant::now());
    let mut index = ReplayIndex::new(file)?;
    let opening = started.elapsed();
    let seek = |step: i32| {
        let started = Instant::now();
        index.seek(index.length() * (step * 389 % 1000) / 1000);
        started.elapsed()
    };
    let slowest = (0..1000).map(seek).max().unwrap_or_default();
    println!(
        "a Tournament replay: {} kB, opens in {opening:.0?}, slowest of 1,000 seeks {slowest:.1?}",
        bytes / 1000
    );
    Ok(())
}
