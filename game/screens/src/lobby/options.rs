//! Paints the table's rules and options, as buttons for the leader and as plain labels for the others.

use bevy::prelude::*;
use faracre_core::Screen;
use faracre_features::rule_editor::RulesReview;
use faracre_lockstep::protocol::Roster;
use faracre_rules::Rules;
use faracre_scene::palette::*;
use faracre_session::online::{TableAction, may_change_settings};
use faracre_ui::widgets::Button;
use faracre_ui::{Canvas, SplitRect};

use super::leader::paint_vote_out_leader_button;
use crate::fairness_meter;

pub fn paint(c: &mut Canvas, mut area: Rect, roster: &Roster, review: &RulesReview) {
    let (settings, mut head) =
        (&roster.settings, area.cut_top(c.wide_or_compact(44.0, 52.0), c.wide_or_compact(10.0, 12.0)));
    let house_rules =
        Button::new(t!("house-rules"), Screen::HouseRules).highlight_if(review.differs_from_preset());
    c.paint_menu_item(head.cut_right(170.0, 10.0), house_rules);
    if review.differs_from_preset() {
        fairness_meter::paint_small_meter(c, head.cut_right(300.0, 10.0), review);
    }
    let speed = if settings.speed == 1.0 { String::new() } else { t!("lobby-speed", speed = settings.speed) };
    let summary =
        format!("{} {speed}", t!("lobby-rules", rounds = settings.rounds, blurb = review.summary_text()));
    c.vertically_centred_paragraph(summary.trim(), head, 16.0, DUNE, false);

    let level =
        |name| (t!(format!("level-{name}")), TableAction::Preset(name), name == review.differences.preset);
    let (levels, is_at_once) =
        (Rules::ALL_PRESETS.map(level), settings.simultaneous || review.rules.simultaneous);
    let options = [
        (
            if is_at_once { t!("develop-at-once") } else { t!("develop-in-turn") },
            TableAction::ToggleSimultaneous,
            false,
        ),
        (t!(format!("clocks-{}", settings.clocks.key())), TableAction::NextClocks, false),
        (
            if settings.fast_forwards { t!("bots-fast") } else { t!("bots-slow") },
            TableAction::ToggleFastForward,
            false,
        ),
        (t!("stand-in-wait", seconds = settings.stand_in_wait), TableAction::NextStandInWait, false),
    ];
    for row in [&levels[..], &options] {
        for ((label, action, is_chosen), cell) in row.iter().cloned().zip(
            area.cut_top(c.wide_or_compact(46.0, 56.0), c.wide_or_compact(10.0, 14.0))
                .split_into_columns(row.len(), 8.0),
        ) {
            let is_fixed = match action {
                TableAction::Preset(_) => roster.is_public,
                TableAction::ToggleSimultaneous => roster.is_public || review.rules.simultaneous,
                _ => false,
            };
            let other_level =
                Rules::ALL_PRESETS.iter().position(|&name| action == TableAction::Preset(name) && !is_chosen);
            if may_change_settings(roster) && !is_fixed {
                let button = Button::new(label, action).highlight_if(is_chosen);
                // Choosing another level discards the house rules, so it needs confirming.
                match other_level.filter(|_| review.differs_from_preset()) {
                    Some(index) => c.paint_item_with_confirmation(cell, button, u32::MAX - index as u32),
                    None => c.paint_menu_item(cell, button),
                }
            } else {
                c.panel(cell, if is_chosen { CREAM } else { PLUM });
                c.vertically_centred_paragraph(
                    &label,
                    cell.inflate(-5.0),
                    17.0,
                    if is_chosen { INK } else { DUNE },
                    true,
                );
            }
        }
    }
    paint_spectators(c, area.cut_top(c.wide_or_compact(40.0, 44.0), 0.0), roster);
}

fn paint_spectators(c: &mut Canvas, mut row: Rect, roster: &Roster) {
    let watchers: Vec<_> = roster.spectators().collect();
    c.picture("icon/eye", row.cut_left(30.0, 4.0).center()).tint(DUNE);
    c.text(t!("spectators", count = watchers.len()), row.cut_left(150.0, 8.0).left_middle(), 15.0, DUNE)
        .fit_width(150.0);
    for (member, area) in watchers.into_iter().zip(row.split_into_columns(4, 8.0)) {
        if may_change_settings(roster) && member.id != roster.you {
            let kick =
                Button::new(t!("kick-named", name = member.name.as_str()), TableAction::Kick(member.id));
            c.paint_item_with_confirmation(area, kick, member.id.0);
        } else if !paint_vote_out_leader_button(c, area, roster, member.id) {
            c.text(&member.name, area.center(), 16.0, CREAM).align_centre().fit_width(area.width());
        }
    }
}
