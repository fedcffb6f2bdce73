//! Shows a game's results: the awards, and charts of the scores, the chances of winning and the prices.

mod chart;
mod ratings;
mod summary;

use bevy::prelude::*;
use faracre_bots::Bot;
use faracre_bots::odds::WinChances;
use faracre_core::{FrameSet, IsMenuIdle, Screen};
use faracre_features::FetchedRatings;
use faracre_platform::{Backend, IS_BROWSER, Platform, SlicedTask, Storage};
use faracre_record::{GameFile, ReplayIndex};
use faracre_rules::{Money, PerSeat, Rules};
use faracre_scene::PaintBadges;
use faracre_scene::palette::*;
use faracre_session::{Navigation, Session, saves, watch_replay, words};
use faracre_ui::motion::{animation_progress, ease};
use faracre_ui::widgets::{Button, paint_page_frame};
use faracre_ui::{Action, Actions, Canvas, SplitRect, Toast};

use chart::{Chart, ChartSeries};
use summary::Award;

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
    /// Switches between the two charts that share a place on a phone.
    OtherChart,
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
    /// A phone has room for either the prices or the chances, and this says which it shows.
    shows_prices: bool,
    opened_at: f32,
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
        shows_prices: false,
        opened_at,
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
    rules: &Rules,
) -> [Chart; 3] {
    let of_seat =
        |seat, values| ChartSeries { colour: seat_colour(seat), mark: (seat_emblem(seat), 0.65), values };
    let scores =
        rules.per_seat(|seat| of_seat(seat, summary.scores.iter().map(|scores| scores[seat].0).collect()));
    let prices = rules.goods_in_play().iter().map(|&good| ChartSeries {
        colour: good_colour(good),
        mark: (good_icon(good), 0.4),
        values: summary.prices.iter().map(|prices| prices[good].0).collect(),
    });

    let odds = rules.per_seat(|seat| {
        let eased = |(round, chances): (usize, &PerSeat<i32>)| {
            c.tween_number(("chance", seat.index(), round), chances[seat] as f32, 0.8).round() as i64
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
    mut results: If<ResMut<Results>>,
    mut ratings: ResMut<FetchedRatings>,
    storage: Res<Storage>,
    session: Session,
) {
    for (action, file) in actions.read().filter_map(|action| Some((action, session.game_file()?))) {
        match action {
            ResultsAction::OtherChart => results.shows_prices ^= true,
            // In a browser, one of the server's own pages shows the ratings.
            ResultsAction::Ratings if IS_BROWSER => file
                .ending
                .into_iter()
                .for_each(|ending| Platform::leave_for_server_page(&format!("results/{}", ending.hash))),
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
                    Err(cause) => toast.show_warning(t!("not-saved", cause = cause.to_string())),
                }
            }
        }
    }
}

fn paint(
    results: Option<Res<Results>>,
    ratings: Res<FetchedRatings>,
    session: Session,
    time: Res<Time<Real>>,
    mut canvas: Canvas,
) {
    let c = &mut canvas;
    let (mut head, mut body) = paint_page_frame(c, t!("results"), Navigation::Resume);
    let (Some(results), Some(GameFile { game, .. })) = (results, session.game_file()) else {
        return c.set_default_focus(Navigation::Resume);
    };
    let (gap, width) = (c.menu_gap(), c.wide_or_compact(290.0, 210.0));
    c.paint_menu_item(
        head.cut_right(width, gap),
        Button::new(
            if IS_BROWSER { t!("download-replay") } else { t!("show-replay") },
            ResultsAction::KeepReplay,
        ),
    );
    // In a browser the button opens the server's own page of ratings, so it needs no scorecard.
    if ratings.card.is_some()
        || session
            .online
            .as_ref()
            .is_some_and(|online| Platform::home_server().as_ref() == Some(&online.link.origin))
    {
        c.paint_menu_item(
            head.cut_right(width, gap),
            Button::new(t!("ratings"), ResultsAction::Ratings).highlight_if(ratings.are_shown),
        );
    } else if session.online.is_none() {
        c.paint_menu_item(
            head.cut_right(width, gap),
            Button::new(t!("watch-replay"), ResultsAction::WatchReplay),
        );
    }
    let age = if c.reduces_motion() { 10.0 } else { time.elapsed_secs() - results.opened_at };
    let (awards_area, drawn) =
        (body.cut_bottom(c.wide_or_compact(150.0, 106.0), gap), ease(animation_progress(age, 0.0, 1.6)));
    let [scores, chances, prices] = build_charts(c, &results, &game.rules);
    let shown = c.wide_or_compact(
        vec![&scores, &chances, &prices],
        vec![&scores, if results.shows_prices { &prices } else { &chances }],
    );
    for (chart, area) in shown.iter().zip(body.split_into_columns(shown.len(), gap)) {
        chart::paint(c, area, chart, drawn);
    }
    if c.is_compact() {
        if results.shows_prices {
            c.announce_to_screen_reader(&prices.title);
        }
        let other = if results.shows_prices { t!("to-chances") } else { t!("to-prices") };
        c.paint_menu_item(head.cut_right(130.0, gap), Button::new(other, ResultsAction::OtherChart));
    }

    c.set_default_focus(Navigation::Resume);
    if let Some(card) = ratings.card.as_ref().filter(|_| ratings.are_shown) {
        return ratings::paint(c, awards_area, card, &game.setup);
    }
    for (index, (Award { kind, seat, figure }, card)) in
        results.summary.awards().into_iter().zip(awards_area.split_into_columns(4, gap)).enumerate()
    {
        let (shown, settler) =
            (ease(animation_progress(age, 0.8 + 0.25 * index as f32, 0.4)), &game.setup.settlers[seat]);
        let (title, why) = (
            t!(format!("award-{kind:?}")),
            t!(format!("award-{kind:?}-why"), count = figure, sum = words::format_money(Money(figure))),
        );
        c.announce_to_screen_reader(format!("{title}: {}. {why}", settler.name));
        c.with_shift_and_fade(vec2(0.0, 14.0 * (1.0 - shown)), shown, |c| {
            c.panel(card, CREAM).border(4.0, seat_colour(seat));
            let (mut space, radius) =
                (card.inflate(c.wide_or_compact(-14.0, -9.0)), c.wide_or_compact(36.0, 21.0));
            c.text(
                title,
                space.cut_top(c.wide_or_compact(30.0, 22.0), 4.0).center(),
                c.wide_or_compact(22.0, 16.0),
                INK,
            )
            .align_centre()
            .fit_width(space.width());
            c.paint_portrait(seat, settler.species, space.cut_left(2.1 * radius, gap).center(), radius);
            c.text(
                &settler.name,
                space.cut_top(c.wide_or_compact(26.0, 18.0), 0.0).left_middle(),
                c.wide_or_compact(19.0, 14.0),
                INK,
            )
            .fit_width(space.width());
            c.paragraph(&why, space, c.wide_or_compact(15.0, 12.0), SOIL, false);
        });
    }
}
