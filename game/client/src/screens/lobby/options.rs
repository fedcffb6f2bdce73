//! The table's rules and options: buttons for the leader, and the same as plain facts for the others.

use bevy::prelude::*;
use faracre_lockstep::protocol::Roster;
use faracre_rules::Rules;

use crate::canvas::palette::*;
use crate::canvas::{Button, Canvas, Split};
use crate::controls::Ask;
use crate::house::Review;
use crate::online::has_say;
use crate::screens::Screen;
use crate::screens::house::meter;

pub fn paint(c: &mut Canvas, mut area: Rect, roster: &Roster, review: &Review) {
    let (settings, mut head) = (&roster.settings, area.cut_top(c.pick(44.0, 52.0), c.pick(10.0, 12.0)));
    let house_rules = Button::new(t!("house-rules"), Screen::HouseRules).chosen(review.is_custom());
    c.item(head.cut_right(170.0, 10.0), house_rules);
    if review.is_custom() {
        meter::brief(c, head.cut_right(300.0, 10.0), review);
    }
    let speed = if settings.speed == 1.0 { String::new() } else { t!("lobby-speed", speed = settings.speed) };
    let summary =
        format!("{} {speed}", t!("lobby-rules", rounds = settings.rounds, blurb = review.summary()));
    c.blurb(summary.trim(), head, 16.0, DUNE, false);

    let level = |name| (t!(format!("level-{name}")), Ask::Preset(name), name == review.differences.preset);
    let (levels, is_at_once) =
        (Rules::ALL_PRESETS.map(level), settings.simultaneous || review.rules.simultaneous);
    let options = [
        (
            if is_at_once { t!("develop-at-once") } else { t!("develop-in-turn") },
            Ask::ToggleSimultaneous,
            false,
        ),
        (t!(format!("clocks-{}", settings.clocks.key())), Ask::NextClocks, false),
        (
            if settings.fast_forwards { t!("bots-fast") } else { t!("bots-slow") },
            Ask::ToggleFastForward,
            false,
        ),
        (t!("stand-in-wait", seconds = settings.stand_in_wait), Ask::NextStandInWait, false),
    ];
    for row in [&levels[..], &options] {
        for ((label, ask, is_chosen), cell) in row
            .iter()
            .cloned()
            .zip(area.cut_top(c.pick(46.0, 56.0), c.pick(10.0, 14.0)).columns(row.len(), 8.0))
        {
            let is_fixed = match ask {
                Ask::Preset(_) => roster.is_public,
                Ask::ToggleSimultaneous => roster.is_public || review.rules.simultaneous,
                _ => false,
            };
            let other_level =
                Rules::ALL_PRESETS.iter().position(|&name| ask == Ask::Preset(name) && !is_chosen);
            if has_say(roster) && !is_fixed {
                let button = Button::new(label, ask).chosen(is_chosen);
                // Another level takes the place of the house rules.
                match other_level.filter(|_| review.is_custom()) {
                    Some(index) => c.guarded(cell, button, u32::MAX - index as u32),
                    None => c.item(cell, button),
                }
            } else {
                c.panel(cell, if is_chosen { CREAM } else { PLUM });
                c.blurb(&label, cell.inflate(-5.0), 17.0, if is_chosen { INK } else { DUNE }, true);
            }
        }
    }
    spectators(c, area.cut_top(c.pick(40.0, 44.0), 0.0), roster);
}

fn spectators(c: &mut Canvas, mut row: Rect, roster: &Roster) {
    let watchers: Vec<_> = roster.spectators().collect();
    c.art("icon/eye", row.cut_left(30.0, 4.0).center()).tint(DUNE);
    c.text(t!("spectators", count = watchers.len()), row.cut_left(150.0, 8.0).left(), 15.0, DUNE).fit(150.0);
    for (member, area) in watchers.into_iter().zip(row.columns(4, 8.0)) {
        if has_say(roster) && member.id != roster.you {
            let kick = Button::new(t!("kick-named", name = member.name.as_str()), Ask::Kick(member.id));
            c.guarded(area, kick, member.id.0);
        } else if !super::vote_on_leader(c, area, roster, member.id) {
            c.text(&member.name, area.center(), 16.0, CREAM).centre().fit(area.width());
        }
    }
}
