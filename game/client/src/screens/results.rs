//! After a game: charts of the scores and the prices, and the awards.

use bevy::prelude::*;
use faracre_lockstep::Reel;
use faracre_rules::{Money, Seat};

use super::Screen;
use super::chart::{self, Series};
use super::page::page;
use crate::bulletin::Bulletin;
use crate::canvas::motion::{ease, progress};
use crate::canvas::palette::*;
use crate::canvas::{Button, Canvas, Split};
use crate::controls::{Command, Menu};
use crate::platform::{Drawer, IS_BROWSER};
use crate::table::annals::{Annals, Award};
use crate::table::{Table, saves, watch};
use crate::{Step, words};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Results), read_annals);
    app.add_systems(
        Update,
        (choose.in_set(Step::Obey), paint.in_set(Step::Paint)).run_if(in_state(Screen::Results)),
    );
}

#[derive(Resource)]
struct Results {
    annals: Annals,
    since: f32,
}

fn read_annals(mut commands: Commands, table: Table, time: Res<Time<Real>>) {
    commands.insert_resource(Results {
        annals: table.file().map(Annals::of).unwrap_or_default(),
        since: time.elapsed_secs(),
    });
}

fn choose(
    mut messages: MessageReader<Command>,
    mut commands: Commands,
    mut bulletin: ResMut<Bulletin>,
    drawer: Res<Drawer>,
    table: Table,
) {
    for (&message, file) in messages.read().filter_map(|message| Some((message, table.file()?))) {
        if message == Menu::WatchReplay.into() {
            let reel = Reel::new(file.clone());
            commands.queue(|world: &mut World| reel.into_iter().for_each(|reel| watch(world, reel)));
        } else if message == Menu::KeepReplay.into() {
            match drawer.export(&saves::replay_name(file), &file.to_bytes()) {
                Ok(said) => bulletin.tell(said),
                Err(cause) => bulletin.warn(t!("not-saved", cause = cause)),
            }
        }
    }
}

fn paint(results: If<Res<Results>>, table: Table, time: Res<Time<Real>>, mut canvas: ResMut<Canvas>) {
    let (c, annals) = (&mut *canvas, &results.annals);
    let (mut head, mut body) = page(c, t!("results"), Menu::Resume);
    let Some(game) = table.file().map(|file| &file.game) else { return c.focus_first_on(Menu::Resume) };
    let (gap, width) = (c.gap(), c.pick(290.0, 220.0));
    c.item(
        head.cut_right(width, gap),
        Button::new(if IS_BROWSER { t!("download-replay") } else { t!("show-replay") }, Menu::KeepReplay),
    );
    if table.online.is_none() {
        c.item(head.cut_right(width, gap), Button::new(t!("watch-replay"), Menu::WatchReplay));
    }
    c.focus_first_on(Menu::Resume);
    let age = if c.is_calm { 10.0 } else { time.elapsed_secs() - results.since };
    let (shelf, charts) = (body.cut_bottom(c.pick(150.0, 106.0), gap), body.columns(2, gap));
    let scores = Seat::ALL.map(|seat| Series {
        colour: seat_colour(seat),
        mark: (seat_emblem(seat), 0.65),
        values: annals.scores.iter().map(|scores| scores[seat]).collect(),
    });
    let prices = game.rules.goods_in_play().iter().map(|&good| Series {
        colour: good_colour(good),
        mark: (good_icon(good), 0.4),
        values: annals.prices.iter().map(|prices| prices[good]).collect(),
    });
    chart::paint(c, charts[0], t!("chart-scores"), &scores, ease(progress(age, 0.0, 1.6)));
    chart::paint(
        c,
        charts[1],
        t!("chart-prices"),
        &prices.collect::<Vec<_>>(),
        ease(progress(age, 0.0, 1.6)),
    );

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
