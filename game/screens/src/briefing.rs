//! Shows a mission before it starts: a campaign planet, or a rule file with a mission.

use bevy::prelude::*;
use faracre_core::{FrameSet, Screen};
use faracre_features::campaign::{Campaign, CampaignAction, OfferedMission};
use faracre_scene::goals::goal_row;
use faracre_scene::palette::*;
use faracre_session::progress::Progress;
use faracre_session::words;
use faracre_ui::Canvas;
use faracre_ui::layout::{column, paragraph};
use faracre_ui::widgets::{Button, Page};

use crate::mission_card::mission_card;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, paint.in_set(FrameSet::Paint).run_if(in_state(Screen::Briefing)));
}

fn paint(
    offered: If<Res<OfferedMission>>,
    campaign: Res<Campaign>,
    progress: Res<Progress>,
    mut canvas: Canvas,
) {
    let (c, Some(mission)) = (&mut canvas, &offered.rules.mission) else { return };
    let record = campaign
        .index_of(&offered.rules)
        .and_then(|index| progress.campaign.get(&campaign.planets[index].name));
    let earned = record.map(|record| record.goals).unwrap_or_default();
    let goals = mission
        .goals
        .iter()
        .zip(earned)
        .map(|(&goal, is_earned)| goal_row(words::describe_goal(goal), is_earned, None));
    let best = record
        .map(|record| paragraph(t!("campaign-best", score = words::format_money(record.score)), 13.0, DUNE));
    let goals = column().gap(4.0).announced().children(goals).children(best);
    let body =
        mission_card(c, &offered, mission, if mission.goals.is_empty() { goals } else { goals.panel(PLUM) });
    Page::new(words::in_current_language(&mission.name).into(), CampaignAction::OpenStarMap)
        .buttons([Button::new(t!("campaign-land"), CampaignAction::Land).main()])
        .show_scrolling(c, "briefing", body);
    c.set_default_focus(CampaignAction::Land);
}
