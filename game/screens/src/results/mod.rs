//! Shows a game's results: the awards, and charts of the scores, the chances of winning and the prices.

mod chart;
mod ratings;
mod summary;

use bevy::prelude::*;
use faracre_bots::Bot;
use faracre_bots::odds::WinChances;
use faracre_core::{FrameSet, Idle, Screen};
use faracre_features::Ratings;
use faracre_platform::{Backend, IS_BROWSER, Platform, SlicedTask, Storage};
use faracre_record::{GameFile, ReplayIndex};
use faracre_rules::{Money, PerSeat, Rules};
use faracre_scene::Badges;
use faracre_scene::palette::*;
use faracre_session::{Navigation, Session, saves, watch_replay, words};
use faracre_ui::motion::{ease, progress};
use faracre_ui::widgets::{Button, page};
use faracre_ui::{Action, Actions, Canvas, Split, Toast};

use chart::{Chart, Series};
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
    let Some(file @ GameFile { game, .. }) = session.file() else {
        return commands.remove_resource::<Results>();
    };
    let mut summary = GameSummary::of(file);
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
fn refine_win_chances(mut results: If<ResMut<Results>>, idle: Res<Idle>, time: Res<Time<Real>>) {
    let step = |odds: &mut WinChances| {
        odds.advance();
        !odds.is_done()
    };
    let read = |odds: &WinChances| (odds.curve(), odds.games());
    if let Some(refined) = results.odds.advance(&time, &idle, step, read) {
        (results.curve, results.trials) = refined;
    }
}

fn build_charts(
    c: &mut Canvas,
    Results { summary, curve, trials, .. }: &Results,
    rules: &Rules,
) -> [Chart; 3] {
    let of_seat =
        |seat, values| Series { colour: seat_colour(seat), mark: (seat_emblem(seat), 0.65), values };
    let scores =
        rules.per_seat(|seat| of_seat(seat, summary.scores.iter().map(|scores| scores[seat].0).collect()));
    let prices = rules.goods_in_play().iter().map(|&good| Series {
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
    if *trials == WinChances::GAMES {
        c.announce(t!("chart-chances", games = *trials));
    }
    let (sum, share) = (|sum| words::money(Money(sum)), |share: i64| t!("percent", share = share / 10));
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
    mut ratings: ResMut<Ratings>,
    storage: Res<Storage>,
    session: Session,
) {
    for (action, file) in actions.read().filter_map(|action| Some((action, session.file()?))) {
        match action {
            ResultsAction::OtherChart => results.shows_prices ^= true,
            // In a browser, one of the server's own pages shows the ratings.
            ResultsAction::Ratings if IS_BROWSER => file
                .ending
                .into_iter()
                .for_each(|ending| Platform::visit_page(&format!("results/{}", ending.hash))),
            ResultsAction::Ratings => ratings.are_shown ^= true,
            ResultsAction::WatchReplay => {
                let index = ReplayIndex::new(file.clone());
                commands.queue(|world: &mut World| {
                    index.into_iter().for_each(|index| watch_replay(world, index))
                });
            }
            ResultsAction::KeepReplay => match storage.export(&saves::replay_name(file), &file.to_bytes()) {
                Ok(message) => toast.inform(message),
                Err(cause) => toast.warn(t!("not-saved", cause = cause.to_string())),
            },
        }
    }
}

fn paint(
    results: Option<Res<Results>>,
    ratings: Res<Ratings>,
    session: Session,
    time: Res<Time<Real>>,
    mut canvas: Canvas,
) {
    let c = &mut canvas;
    let (mut head, mut body) = page(c, t!("results"), Navigation::Resume);
    let (Some(results), Some(GameFile { game, .. })) = (results, session.file()) else {
        return c.focus_first_on(Navigation::Resume);
    };
    let (gap, width) = (c.gap(), c.by_layout(290.0, 210.0));
    c.menu_item(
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
        c.menu_item(
            head.cut_right(width, gap),
            Button::new(t!("ratings"), ResultsAction::Ratings).chosen(ratings.are_shown),
        );
    } else if session.online.is_none() {
        c.menu_item(head.cut_right(width, gap), Button::new(t!("watch-replay"), ResultsAction::WatchReplay));
    }
    let age = if c.reduces_motion() { 10.0 } else { time.elapsed_secs() - results.opened_at };
    let (awards_area, drawn) =
        (body.cut_bottom(c.by_layout(150.0, 106.0), gap), ease(progress(age, 0.0, 1.6)));
    let [scores, chances, prices] = build_charts(c, &results, &game.rules);
    let shown = c.by_layout(
        vec![&scores, &chances, &prices],
        vec![&scores, if results.shows_prices { &prices } else { &chances }],
    );
    for (chart, area) in shown.iter().zip(body.columns(shown.len(), gap)) {
        chart::paint(c, area, chart, drawn);
    }
    if c.is_compact() {
        if results.shows_prices {
            c.announce(&prices.title);
        }
        let other = if results.shows_prices { t!("to-chances") } else { t!("to-prices") };
        c.menu_item(head.cut_right(130.0, gap), Button::new(other, ResultsAction::OtherChart));
    }

    c.focus_first_on(Navigation::Resume);
    if let Some(card) = ratings.card.as_ref().filter(|_| ratings.are_shown) {
        return ratings::paint(c, awards_area, card, &game.setup);
    }
    for (index, (Award { kind, seat, figure }, card)) in
        results.summary.awards().into_iter().zip(awards_area.columns(4, gap)).enumerate()
    {
        let (shown, settler) =
            (ease(progress(age, 0.8 + 0.25 * index as f32, 0.4)), &game.setup.settlers[seat]);
        let (title, why) = (
            t!(format!("award-{kind:?}")),
            t!(format!("award-{kind:?}-why"), count = figure, sum = words::money(Money(figure))),
        );
        c.announce(format!("{title}: {}. {why}", settler.name));
        c.group(vec2(0.0, 14.0 * (1.0 - shown)), shown, |c| {
            c.panel(card, CREAM).border(4.0, seat_colour(seat));
            let (mut space, radius) = (card.inflate(c.by_layout(-14.0, -9.0)), c.by_layout(36.0, 21.0));
            c.text(title, space.cut_top(c.by_layout(30.0, 22.0), 4.0).center(), c.by_layout(22.0, 16.0), INK)
                .centre()
                .fit(space.width());
            c.portrait(seat, settler.species, space.cut_left(2.1 * radius, gap).center(), radius);
            c.text(
                &settler.name,
                space.cut_top(c.by_layout(26.0, 18.0), 0.0).left(),
                c.by_layout(19.0, 14.0),
                INK,
            )
            .fit(space.width());
            c.paragraph(&why, space, c.by_layout(15.0, 12.0), SOIL, false);
        });
    }
}
