//! How it all ended.

use bevy::prelude::*;
use faracre_rules::{End, Outcome, Seat, Verdict};

use super::figures::{self, Figure};
use super::{Scene, notices};
use crate::canvas::motion::{progress, spring};
use crate::canvas::palette::*;
use crate::canvas::{Button, Canvas, Look, Split, around, rect};
use crate::controls::{Ask, Key, Menu, Wind};
use crate::screens::Screen;
use crate::words::money;

pub fn paint(c: &mut Canvas, scene: Scene) {
    let Some(outcome) = scene.view.chronicle().outcome else { return };
    let key = match outcome.end {
        End::Ship => outcome.rating.to_string(),
        End::NoFood => "no_food".into(),
        End::NoEnergy => "no_energy".into(),
    };
    c.backdrop(format!("ending/{key}"));
    let (places, side) = c.pick(
        (rect(24.0, 440.0, 892.0, 260.0), rect(928.0, 440.0, 328.0, 260.0)),
        (rect(6.0, 262.0, 580.0, 124.0), rect(594.0, 214.0, 244.0, 172.0)),
    );
    scene.arriving(c, 0.0, |c| tell_story(c, &key));
    let cards = places.columns(4, c.pick(12.0, 6.0));
    for seat in Seat::ALL {
        let index = usize::from(scene.view.player(seat).rank.clamp(1, 4)) - 1;
        scene.arriving(c, 1.0 - 0.25 * index as f32, |c| place(c, scene, outcome, seat, cards[index]));
    }
    verdict(c, scene, outcome, side);
    if let Some(online) = scene.online {
        let (text, fill, ink) = match &online.verdict {
            None => (t!("verdict-pending"), INK, DUNE),
            Some(Ok(_)) => (t!("verdict-fair"), INK, LIME),
            Some(Err(cheat)) => (t!("verdict-unfair", why = cheat.to_string()), BERRY, CREAM),
        };
        c.pill(text, c.pick(vec2(640.0, 414.0), vec2(296.0, 246.0)), c.pick(15.0, 12.0), fill, ink);
    }
    let mut below = head(c).max.y + 8.0;
    if let Some(Verdict::Failed(Some(reading))) = scene.view.chronicle().verdict {
        let (text, area) = (
            t!("planet-failed-why", cause = reading.to_string()),
            rect(head(c).min.x, below, head(c).width(), 44.0),
        );
        c.panel(area, DUSK);
        c.blurb(&text, area.inflate(-4.0), c.pick(16.0, 13.0), CREAM, true);
        c.announce(text);
        below += 52.0;
    }
    notices::paint(c, scene, vec2(c.board().center().x, below));
}

fn head(c: &Canvas) -> Rect {
    c.pick(rect(220.0, 14.0, 840.0, 116.0), rect(6.0, 4.0, 832.0, 68.0))
}

fn tell_story(c: &mut Canvas, key: &str) {
    let (title, story) = (t!(format!("ending-{key}-title")), t!(format!("ending-{key}-story")));
    c.announce(format!("{title}. {story}"));
    c.panel(head(c), INK);
    let mut room = head(c).inflate(c.pick(-10.0, -4.0));
    c.text(title, room.cut_top(c.pick(42.0, 26.0), 0.0).center(), c.pick(32.0, 20.0), GOLD)
        .centre()
        .fit(room.width());
    c.blurb(&story, room, c.pick(17.0, 13.0), CREAM, true);
}

fn verdict(c: &mut Canvas, scene: Scene, outcome: Outcome, area: Rect) {
    c.panel(area, INK);
    let (mut room, gap, star) = (area.inflate(c.pick(-18.0, -8.0)), c.pick(14.0, 8.0), c.pick(1.7, 1.2));
    let (minor, major) =
        (room.cut_bottom(44.0, gap).columns(2, gap), room.cut_bottom(c.pick(52.0, 44.0), gap));
    let worth = t!("colony-worth", total = money(outcome.total));
    c.announce(format!("{worth}. {}", t!("ending-rating", rating = outcome.rating)));
    c.text(worth, room.cut_top(c.pick(30.0, 24.0), 0.0).center(), c.pick(24.0, 18.0), CREAM)
        .centre()
        .fit(room.width());
    if !c.is_compact() {
        c.text(t!("ending-rating", rating = outcome.rating), room.cut_bottom(20.0, 0.0).center(), 15.0, DUNE)
            .centre();
    }
    for index in 0..6 {
        let at = room.center() + vec2(25.0 * star * (index as f32 - 2.5), 0.0);
        c.art("emblem/star", at).scale(star).tint(PLUM);
        if index < outcome.rating {
            c.art("emblem/star", at).scale(star).tint(GOLD).pop(spring(progress(
                scene.age,
                1.2 + 0.2 * index as f32,
                0.4,
            )));
        }
    }
    // Not at once: the press that closed the last report mustn't start another game.
    if scene.show.now - scene.show.phase_began < 1.0 {
        return;
    }
    let (again, leave) = match (scene.online, scene.screening) {
        (Some(_), _) => {
            (Button::new(t!("rematch"), Ask::Rematch), Button::new(t!("to-table"), Screen::Lobby))
        }
        (_, Some(_)) => {
            (Button::new(t!("watch-again"), Wind::To(0)), Button::new(t!("to-title"), Menu::Title))
        }
        _ => (Button::new(t!("play-again"), Menu::PlayAgain), Button::new(t!("to-title"), Menu::Title)),
    };
    let first = again.command;
    c.item(major, again.look(Look::Main));
    if scene.online.is_none_or(|online| online.verdict.as_ref().is_some_and(Result::is_ok)) {
        c.item(minor[0], Button::new(t!("results"), Screen::Results));
    }
    c.shortcut(Key::Back, leave.command);
    c.item(minor[1], leave);
    c.focus_first_on(first);
}

fn place(c: &mut Canvas, scene: Scene, outcome: Outcome, seat: Seat, area: Rect) {
    let layout = c.layout;
    let (player, place) = (scene.view.player(seat), outcome.places[seat]);
    let (fill, ink) = if scene.is_ours(seat) { (CREAM, INK) } else { (PLUM, CREAM) };
    let (is_founder, scale, width) =
        (place == 1 && outcome.has_founder, c.pick(1.1, 0.45), area.width() - 14.0);
    let at = |y: f32| vec2(area.center().x, area.min.y + y);
    c.panel(area, fill).border(layout.pick(4.0, 3.0), seat_colour(seat));
    c.panel(
        around(at(75.0 * scale), 113.0 * scale, 113.0 * scale),
        if scene.is_ours(seat) { DUNE } else { DUSK },
    )
    .round();
    figures::settler(
        c,
        Figure { cheers: is_founder, ..Figure::new(seat, at(127.0 * scale), scale) },
        player.species,
    );
    let corner = c.pick(26.0, 19.0);
    c.badge(seat, area.min + Vec2::splat(corner), c.pick(14.0, 11.0));
    c.text(scene.name(seat), at(c.pick(166.0, 68.0)), c.pick(21.0, 14.0), ink).centre().fit(width);
    c.text(money(player.score.total()), at(c.pick(195.0, 86.0)), c.pick(26.0, 18.0), ink).centre().fit(width);
    let (title, fill, ink) =
        if is_founder { (t!("first-founder"), GOLD, INK) } else { (t!("rank", rank = place), INK, CREAM) };
    c.announce(format!("{title}: {}, {}", scene.name(seat), money(player.score.total())));
    c.pill(title, at(c.pick(232.0, 108.0)), c.pick(17.0, 12.0), fill, ink);
    if is_founder {
        c.art("icon/crown", vec2(area.max.x - corner - 2.0, area.min.y + corner))
            .scale(layout.pick(1.3, 0.9));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::canvas::Layout;
    use crate::words::Language;

    #[test]
    fn every_ending_fits_both_boards_in_every_language() {
        for (language, layout) in Language::ALL
            .into_iter()
            .flat_map(|language| [(language, Layout::Wide), (language, Layout::Compact)])
        {
            language.speak();
            for key in ["0", "1", "2", "3", "4", "5", "6", "no_food", "no_energy"] {
                let mut c = Canvas::default();
                c.layout = layout;
                tell_story(&mut c, key);
                assert!(c.faults().is_empty() && c.announcements[0].len() > 60, "{:?}", c.faults());
            }
        }
    }
}
