//! After a game: charts of the scores, the chances of winning and the prices, and the awards.

use bevy::prelude::*;
use faracre_bots::Bot;
use faracre_bots::odds::WinChances;
use faracre_record::{GameFile, ReplayIndex};
use faracre_rules::{Good, Money, PerSeat, Seat};

use super::Screen;
use super::chart::{self, Chart, Series};
use super::page::page;
use super::ratings::{self, Ratings};
use crate::bulletin::Bulletin;
use crate::canvas::motion::{ease, progress};
use crate::canvas::palette::*;
use crate::canvas::{Button, Canvas, Split};
use crate::controls::{Command, Menu};
use crate::platform::{Drawer, IS_BROWSER, home_server};
use crate::table::annals::{Annals, Award};
use crate::table::{Table, saves, watch};
use crate::toil::Toil;
use crate::{Step, words};

pub fn plugin(app: &mut App) {
    app.init_resource::<Ratings>().add_systems(OnEnter(Screen::Results), read_annals);
    app.add_systems(
        Update,
        (choose.in_set(Step::Obey), refine.in_set(Step::Play), paint.in_set(Step::Paint))
            .run_if(in_state(Screen::Results)),
    );
}

#[derive(Resource)]
struct Results {
    annals: Annals,
    odds: Option<Toil<WinChances>>,
    /// The chances after each round, from so many games played on.
    curve: Vec<PerSeat<i32>>,
    trials: u32,
    /// A phone has room for the prices or the chances.
    shows_prices: bool,
    since: f32,
}

fn read_annals(mut commands: Commands, table: Table, time: Res<Time<Real>>) {
    commands.insert_resource(Ratings::default());
    let mut annals = table.file().map(Annals::of).unwrap_or_default();
    let odds = table.file().map(|GameFile { game, .. }| {
        let positions = std::mem::take(&mut annals.positions);
        WinChances::new(&game.rules, &game.setup, game.secret, positions, Bot::Classic)
    });
    let (curve, since) = (odds.as_ref().map(WinChances::curve).unwrap_or_default(), time.elapsed_secs());
    commands.insert_resource(Results {
        annals,
        odds: odds.map(Toil::new),
        curve,
        trials: 0,
        shows_prices: false,
        since,
    });
}

fn refine(mut results: If<ResMut<Results>>, canvas: Res<Canvas>, time: Res<Time<Real>>) {
    let step = |odds: &mut WinChances| {
        odds.advance();
        !odds.is_done()
    };
    let read = |odds: &WinChances| (odds.curve(), odds.games());
    if let Some(refined) = results.odds.as_mut().and_then(|odds| odds.go_on(&time, &canvas, step, read)) {
        (results.curve, results.trials) = refined;
    }
}

fn charts(c: &mut Canvas, Results { annals, curve, trials, .. }: &Results, goods: &[Good]) -> [Chart; 3] {
    let of_seat =
        |seat, values| Series { colour: seat_colour(seat), mark: (seat_emblem(seat), 0.65), values };
    let scores =
        Seat::ALL.map(|seat| of_seat(seat, annals.scores.iter().map(|scores| scores[seat].0).collect()));
    let prices = goods.iter().map(|&good| Series {
        colour: good_colour(good),
        mark: (good_icon(good), 0.4),
        values: annals.prices.iter().map(|prices| prices[good].0).collect(),
    });

    let odds = Seat::ALL.map(|seat| {
        let eased = |(round, chances): (usize, &PerSeat<i32>)| {
            c.glide_number(("chance", seat.index(), round), chances[seat] as f32, 0.8).round() as i64
        };
        of_seat(seat, curve.iter().enumerate().map(eased).collect())
    });
    if *trials == WinChances::GAMES {
        c.announce(t!("chart-chances", games = *trials));
    }
    let (sum, share) = (|sum| words::money(Money(sum)), |share: i64| t!("percent", share = share / 10));
    [
        Chart { title: t!("chart-scores"), series: scores.into(), label: sum, top: 0 },
        Chart { title: t!("chart-chances", games = *trials), series: odds.into(), label: share, top: 1000 },
        Chart { title: t!("chart-prices"), series: prices.collect(), label: sum, top: 0 },
    ]
}

fn choose(
    mut messages: MessageReader<Command>,
    mut commands: Commands,
    mut bulletin: ResMut<Bulletin>,
    mut results: If<ResMut<Results>>,
    mut ratings: ResMut<Ratings>,
    drawer: Res<Drawer>,
    table: Table,
) {
    for (&message, file) in messages.read().filter_map(|message| Some((message, table.file()?))) {
        results.shows_prices ^= message == Menu::OtherChart.into();
        ratings.are_shown ^= message == Menu::Ratings.into();
        if message == Menu::WatchReplay.into() {
            let reel = ReplayIndex::new(file.clone());
            commands.queue(|world: &mut World| reel.into_iter().for_each(|reel| watch(world, reel)));
        } else if message == Menu::KeepReplay.into() {
            match drawer.export(&saves::replay_name(file), &file.to_bytes()) {
                Ok(said) => bulletin.tell(said),
                Err(cause) => bulletin.warn(t!("not-saved", cause = cause)),
            }
        }
    }
}

fn paint(
    results: If<Res<Results>>,
    ratings: Res<Ratings>,
    table: Table,
    time: Res<Time<Real>>,
    mut canvas: ResMut<Canvas>,
) {
    let (c, annals) = (&mut *canvas, &results.annals);
    let (mut head, mut body) = page(c, t!("results"), Menu::Resume);
    let Some(game) = table.file().map(|file| &file.game) else { return c.focus_first_on(Menu::Resume) };
    let (gap, width) = (c.gap(), c.pick(290.0, 210.0));
    c.item(
        head.cut_right(width, gap),
        Button::new(if IS_BROWSER { t!("download-replay") } else { t!("show-replay") }, Menu::KeepReplay),
    );
    // In a page, the server's own shows them.
    if ratings.card.is_some()
        || table.online.as_ref().is_some_and(|online| home_server().as_ref() == Some(&online.link.origin))
    {
        c.item(
            head.cut_right(width, gap),
            Button::new(t!("ratings"), Menu::Ratings).chosen(ratings.are_shown),
        );
    } else if table.online.is_none() {
        c.item(head.cut_right(width, gap), Button::new(t!("watch-replay"), Menu::WatchReplay));
    }
    let age = if c.is_calm { 10.0 } else { time.elapsed_secs() - results.since };
    let (shelf, drawn) = (body.cut_bottom(c.pick(150.0, 106.0), gap), ease(progress(age, 0.0, 1.6)));
    let [scores, chances, prices] = charts(c, &results, game.rules.goods_in_play());
    let shown = c.pick(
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
        c.item(head.cut_right(130.0, gap), Button::new(other, Menu::OtherChart));
    }

    c.focus_first_on(Menu::Resume);
    if let Some(card) = ratings.card.as_ref().filter(|_| ratings.are_shown) {
        return ratings::paint(c, shelf, card, &game.setup);
    }
    for (index, (Award { feat, seat, figure }, card)) in
        annals.awards().into_iter().zip(shelf.columns(4, gap)).enumerate()
    {
        let (shown, settler) =
            (ease(progress(age, 0.8 + 0.25 * index as f32, 0.4)), &game.setup.settlers[seat]);
        let (title, why) = (
            t!(format!("award-{feat:?}")),
            t!(format!("award-{feat:?}-why"), count = figure, sum = words::money(Money(figure))),
        );
        c.announce(format!("{title}: {}. {why}", settler.name));
        c.group(vec2(0.0, 14.0 * (1.0 - shown)), shown, |c| {
            c.panel(card, CREAM).border(4.0, seat_colour(seat));
            let (mut room, radius) = (card.inflate(c.pick(-14.0, -9.0)), c.pick(36.0, 21.0));
            c.text(title, room.cut_top(c.pick(30.0, 22.0), 4.0).center(), c.pick(22.0, 16.0), INK)
                .centre()
                .fit(room.width());
            c.portrait(seat, settler.species, room.cut_left(2.1 * radius, gap).center(), radius);
            c.text(&settler.name, room.cut_top(c.pick(26.0, 18.0), 0.0).left(), c.pick(19.0, 14.0), INK)
                .fit(room.width());
            c.paragraph(&why, room, c.pick(15.0, 12.0), SOIL, false);
        });
    }
}
