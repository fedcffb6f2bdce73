//! Shows a game's results: the awards, and charts of the scores, the chances of winning and the prices.

mod accounts;
mod chart;
mod ratings;
mod summary;

use std::fmt::Debug;

use bevy::prelude::*;
use faracre_bots::Bot;
use faracre_bots::odds::WinChances;
use faracre_core::{FrameSet, IsMenuIdle, Screen, Settings};
use faracre_features::FetchedRatings;
use faracre_platform::{IS_BROWSER, SlicedTask, Storage};
use faracre_record::{Game, GameFile, ReplayIndex};
use faracre_rules::{Money, PerSeat, Seat, Setup};
use faracre_scene::palette::*;
use faracre_scene::portrait;
use faracre_session::words::describe_cause;
use faracre_session::{Navigation, Session, level_for_bests, saves, watch_replay, words};
use faracre_ui::layout::{Element, column, grid, line, paragraph, row};
use faracre_ui::motion::{animation_progress, ease};
use faracre_ui::widgets::{Button, Page, section};
use faracre_ui::{Action, Actions, Canvas, Toast};

use chart::{Chart, ChartSeries};
use summary::Award;

pub use chart::PointAt;
pub use summary::GameSummary;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Results), load_results);
    app.add_systems(
        Update,
        (
            handle_actions.in_set(FrameSet::HandleActions),
            refine_win_chances.in_set(FrameSet::Play),
            paint.in_set(FrameSet::Paint),
        )
            .run_if(in_state(Screen::Results)),
    );
}

/// These are the actions of the results screen's buttons.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ResultsAction {
    WatchReplay,
    /// Exports the replay's file.
    KeepReplay,
    Ratings,
}

impl Action for ResultsAction {}

#[derive(Resource)]
struct Results {
    summary: GameSummary,
    odds: SlicedTask<WinChances>,
    /// Holds each seat's chance of winning after each round, estimated from `trials` simulated games.
    curve: Vec<PerSeat<i32>>,
    trials: u32,
    opened_at: f32,
    /// Names the level whose personal bests this game counts for.
    level: Option<&'static str>,
    pointed: Option<PointAt>,
}

fn load_results(mut commands: Commands, session: Session, time: Res<Time<Real>>) {
    let Some(file @ GameFile { game, .. }) = session.game_file() else {
        return commands.remove_resource::<Results>();
    };
    let mut summary = GameSummary::from_game_file(file);
    let positions = std::mem::take(&mut summary.positions);
    let odds = WinChances::new(&game.rules, &game.setup, game.secret, positions, Bot::Classic);
    let (curve, opened_at) = (odds.curve(), time.elapsed_secs());
    commands.insert_resource(Results {
        summary,
        odds: SlicedTask::new(odds),
        curve,
        trials: 0,
        opened_at,
        level: level_for_bests(&game.rules),
        pointed: None,
    });
}

/// Simulates more games in the background, to improve the chart of the chances of winning.
fn refine_win_chances(mut results: If<ResMut<Results>>, idle: Res<IsMenuIdle>, time: Res<Time<Real>>) {
    let step = |odds: &mut WinChances| {
        odds.advance();
        !odds.is_done()
    };
    let read = |odds: &WinChances| (odds.curve(), odds.games_played_per_position());
    if let Some(refined) = results.odds.run_next_slice(&time, &idle, step, read) {
        (results.curve, results.trials) = refined;
    }
}

fn build_charts(
    c: &mut Canvas,
    Results { summary, curve, trials, .. }: &Results,
    Game { rules, setup, .. }: &Game,
) -> [Chart; 3] {
    let of_seat = |seat: Seat, values| ChartSeries {
        name: setup.settlers[seat].name.clone(),
        colour: seat_colour(seat),
        mark: (seat_emblem(seat), 0.65),
        values,
    };
    let scores =
        rules.per_seat(|seat| of_seat(seat, summary.scores.iter().map(|scores| scores[seat].0).collect()));
    let prices = rules.goods_in_play().iter().map(|&good| ChartSeries {
        name: words::good_name(good),
        colour: good_colour(good),
        mark: (good_icon(good), 0.4),
        values: summary.prices.iter().map(|prices| prices[good].0).collect(),
    });

    let odds = rules.per_seat(|seat| {
        let eased = |(round, chances): (usize, &PerSeat<i32>)| {
            // Teammates win together, so each has the whole team's chance.
            let chance: i32 = rules.seats_on_side_of(seat).map(|mate| chances[mate]).sum();
            c.tween_number(("chance", seat.index(), round), chance as f32, 0.8).round() as i64
        };
        of_seat(seat, curve.iter().enumerate().map(eased).collect())
    });
    if *trials == WinChances::GAMES_PER_POSITION {
        c.announce_to_screen_reader(t!("chart-chances", games = *trials));
    }
    let (sum, share) =
        (|sum| words::format_money(Money(sum)), |share: i64| t!("percent", share = share / 10));
    [
        Chart { title: t!("chart-scores"), series: Vec::from_iter(scores), label: sum, top: 0 },
        Chart {
            title: t!("chart-chances", games = *trials),
            series: Vec::from_iter(odds),
            label: share,
            top: 1000,
        },
        Chart { title: t!("chart-prices"), series: prices.collect(), label: sum, top: 0 },
    ]
}

fn handle_actions(
    mut actions: Actions<ResultsAction>,
    mut commands: Commands,
    mut toast: ResMut<Toast>,
    mut ratings: ResMut<FetchedRatings>,
    storage: Res<Storage>,
    session: Session,
) {
    for (action, file) in actions.read().filter_map(|action| Some((action, session.game_file()?))) {
        match action {
            ResultsAction::Ratings => ratings.are_shown ^= true,
            ResultsAction::WatchReplay => {
                let index = ReplayIndex::new(file.clone());
                commands.queue(|world: &mut World| {
                    index.into_iter().for_each(|index| watch_replay(world, index))
                });
            }
            ResultsAction::KeepReplay => {
                match storage.export_to_player(&saves::replay_file_name(file), &file.to_bytes()) {
                    Ok(message) => toast.show_info(message),
                    Err(cause) => toast.show_warning(t!("not-saved", cause = describe_cause(&cause))),
                }
            }
        }
    }
}

fn paint(
    mut pointings: Actions<PointAt>,
    results: Option<ResMut<Results>>,
    settings: Res<Settings>,
    ratings: Res<FetchedRatings>,
    session: Session,
    time: Res<Time<Real>>,
    mut canvas: Canvas,
) {
    let (c, page) = (&mut canvas, Page::new(t!("results"), Navigation::Resume));
    let (Some(mut results), Some(GameFile { game, .. })) = (results, session.game_file()) else {
        page.show(c, column());
        return c.set_default_focus(Navigation::Resume);
    };
    let keep = Button::new(
        if IS_BROWSER { t!("download-replay") } else { t!("show-replay") },
        ResultsAction::KeepReplay,
    );
    let other = match ratings.card.is_some() {
        true => Some(Button::new(t!("ratings"), ResultsAction::Ratings).highlight_if(ratings.are_shown)),
        false => {
            session.online.is_none().then(|| Button::new(t!("watch-replay"), ResultsAction::WatchReplay))
        }
    };
    let age = if c.reduces_motion() { 10.0 } else { time.elapsed_secs() - results.opened_at };
    let award = |(index, award): (usize, Award)| {
        award_card(award, &game.setup).fading_in(ease(animation_progress(age, 0.25 * index as f32, 0.4)))
    };
    let cards = match ratings.card.as_ref().filter(|_| ratings.are_shown) {
        Some(card) => ratings::rating_cards(card, &game.setup),
        None => grid(230.0).children(results.summary.awards().into_iter().enumerate().map(award)),
    };
    results.pointed = pointings.read().last().or(results.pointed);
    let (drawn, pointed) = (ease(animation_progress(age, 0.0, 1.6)), results.pointed);
    let charts = build_charts(c, &results, game)
        .into_iter()
        .enumerate()
        .map(|(index, chart)| chart::chart_panel(chart, index, drawn, pointed));
    let accounts =
        accounts::account_cards(&results.summary.accounts, &results.summary.final_scores, &game.setup);
    let bests = personal_bests(&results, &session, &settings);
    page.buttons(other.into_iter().chain([keep])).show_scrolling(
        c,
        "results",
        column()
            .children(bests)
            .child(cards)
            .child(grid(260.0).expand().children(charts))
            .child(section(t!("accounts"), accounts)),
    );
    c.set_default_focus(Navigation::Resume);
}

/// Compares the player's result with their best at this level.
fn personal_bests<'a>(results: &Results, session: &Session, settings: &Settings) -> Option<Element<'a>> {
    let (level, [person]) = (results.level?, &session.local_seats.as_ref()?.people[..]) else { return None };
    let (best, score) = (settings.bests.get(level)?, results.summary.final_scores[person.seat].total());
    let (key, fill, ink) =
        if score == best.score { ("best-new", GOLD, INK) } else { ("best-stands", PLUM, CREAM) };
    let (level, colony) = (t!(format!("level-{level}")), words::format_money(best.colony));
    Some(
        paragraph(
            t!(key, level = level, score = words::format_money(best.score), colony = colony),
            15.0,
            ink,
        )
        .centred()
        .panel(fill)
        .announced(),
    )
}

fn award_card<'a>(Award { kind, seat, figure }: Award, setup: &Setup) -> Element<'a> {
    let (settler, why) = (
        &setup.settlers[seat],
        t!(format!("award-{kind:?}-why"), count = figure, sum = words::format_money(Money(figure))),
    );
    let words = column()
        .grow()
        .gap(0.0)
        .child(paragraph(t!(format!("award-{kind:?}")), 16.0, INK))
        .child(line(&settler.name, 14.0, INK))
        .child(paragraph(why, 13.0, SOIL));
    row()
        .panel(CREAM)
        .border(3.0, seat_colour(seat))
        .announced()
        .child(portrait(seat, settler.species, 44.0))
        .child(words)
}
