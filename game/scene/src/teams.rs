//! Builds what a game with teams adds to a report: the teams' standings, and the buttons that hand goods over.

use faracre_bots::estimate::stock_outlook;
use faracre_rules::{Good, Input, Seat};
use faracre_session::{PlayerIntent, words};
use faracre_ui::layout::{Element, column, line, paragraph, row};
use faracre_ui::widgets::{Button, button_row};

use crate::badges::{portrait, seat_badge};
use crate::context::Scene;
use crate::palette::*;

/// Lists the teams from the best down, each with its members and its mean score.
pub fn team_standings<'a>(scene: Scene) -> Option<Element<'a>> {
    let mut sides: Vec<Seat> = scene.rules.first_seats_of_sides().collect();
    sides.sort_by_key(|&seat| scene.view.place(seat));
    let entry = |seat: Seat| {
        let (name, score) =
            (words::team_name(scene.rules, seat)?, words::format_money(scene.view.side_score(seat)));
        let members = scene.rules.seats_on_side_of(seat).map(|member| seat_badge(member, 16.0));
        let entry = row().gap(3.0).labelled(format!("{name}: {score}")).announced();
        Some(
            entry
                .wrap()
                .child(line(name, 15.0, CREAM).expand())
                .children(members)
                .child(line(score, 16.0, CREAM).rigid()),
        )
    };
    let entries: Vec<Element> = sides.into_iter().map(entry).collect::<Option<_>>()?;
    Some(column().gap(3.0).panel(PLUM).child(paragraph(t!("team-means"), 13.0, DUNE)).children(entries))
}

/// Each press hands one unit to a teammate. A button says how much that teammate is short of.
pub fn gift_buttons<'a>(scene: Scene) -> Option<Element<'a>> {
    let (view, me) = (scene.view, scene.me);
    let can_give =
        !scene.is_spectating() && !scene.controller.has_conceded && view.history().outcome.is_none();
    let goods =
        || scene.rules.goods_in_play().iter().copied().filter(move |&good| view.player(me).stock[good] > 0);
    let entry = |to: Seat| {
        let button = |good: Good| {
            let (outlook, name) = (stock_outlook(view, to, good), words::good_name(good));
            let label = match outlook.need - outlook.after {
                short @ 1.. => t!("give-short", good = name.as_str(), short = short),
                _ => name.clone(),
            };
            let spoken = t!("give-spoken", good = name, name = scene.player_name(to));
            Button::new(label, PlayerIntent::Send(Input::Give { to, good, units: 1 }))
                .spoken_as(spoken)
                .without_focus()
        };
        let who = row()
            .gap(5.0)
            .child(portrait(to, view.player(to).species, 24.0))
            .child(line(scene.player_name(to), 15.0, CREAM).grow());
        column().gap(3.0).child(who).child(button_row(goods().map(button)).gap(4.0))
    };
    let own: Vec<String> =
        goods().map(|good| format!("{} {}", view.player(me).stock[good], words::good_name(good))).collect();
    let mates: Vec<Seat> = view.seats().filter(|&seat| scene.rules.are_teammates(me, seat)).collect();
    (can_give && !mates.is_empty() && !own.is_empty()).then(|| {
        column()
            .gap(6.0)
            .child(paragraph(t!("give-heading", goods = own.join(", ")), 13.0, DUNE))
            .children(mates.into_iter().map(entry))
    })
}
