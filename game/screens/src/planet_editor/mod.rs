//! Shows the planet editor: brushes and a map to paint, with the planet's fairness beside or beneath them.

mod checks;
mod painting;

use bevy::prelude::*;
use faracre_core::{FrameSet, Screen};
use faracre_features::planet_editor::{EDITOR_LEVELS, PlanetEditor, PlanetEditorAction};
use faracre_features::rule_editor::{RulesProblem, RulesReview};
use faracre_rules::SeatCount;
use faracre_scene::palette::*;
use faracre_session::Navigation;
use faracre_session::online::HostingSettings;
use faracre_ui::layout::{Element, column, grid, paragraph, row, scrolling};
use faracre_ui::widgets::{Button, Page, button_row, error_box, options};
use faracre_ui::{Action, Actions, Canvas};

use crate::fairness_meter::{large_meter, small_meter};
use crate::table_choices::climate_choices;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, paint.in_set(FrameSet::Paint).run_if(in_state(Screen::PlanetEditor)));
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum PlanetEditorTab {
    #[default]
    Paint,
    Fairness,
    Game,
}

impl Action for PlanetEditorTab {}

fn paint(
    mut tabs: Actions<PlanetEditorTab>,
    mut open_tab: Local<PlanetEditorTab>,
    editor: Res<PlanetEditor>,
    review: Res<RulesReview>,
    hosting: Res<HostingSettings>,
    mut canvas: Canvas,
) {
    use PlanetEditorTab::*;
    let c = &mut canvas;
    *open_tab = tabs.read().last().unwrap_or(*open_tab);
    let problem =
        editor.refusal.map(|key| t!(key)).or(review.problem.as_ref().map(RulesProblem::explanation));
    let checks = checks::check_list(&review);
    let share = Button::new(t!("editor-share"), PlanetEditorAction::Share).shares_link(editor.link(&hosting));
    let body = match *open_tab {
        Fairness => scrolling("fairness", grid(270.0).child(large_meter(&review)).child(checks)),
        Game => scrolling("game", game_choices(&editor)),
        Paint if c.viewport().is_roomy() => {
            // The meter comes first, because the list of checks grows with deposits and would push it out of view.
            let side = scrolling("side", column().child(small_meter(&review)).child(checks)).width(330.0);
            row()
                .gap(12.0)
                .stretch_children()
                .child(painting::easel(c, &editor, &review, problem).grow())
                .child(side)
        }
        Paint => painting::easel(c, &editor, &review, problem),
    };
    let tab = |tab| Button::new(t!(format!("editor-tab-{tab:?}")), tab).highlight_if(tab == *open_tab);
    let (page, tabs) = (Page::new(t!("planet-editor"), Navigation::Title), [Paint, Fairness, Game].map(tab));
    let problem = review
        .problem
        .as_ref()
        .filter(|_| *open_tab != Paint)
        .map(|problem| error_box(problem.explanation()));
    let buttons = [share, Button::new(t!("play"), PlanetEditorAction::Play).main()];
    // A phone needs its room for the map, so there the buttons wait on the other tabs.
    let has_buttons = *open_tab != Paint || c.viewport().size.min_element() >= 360.0;
    page.tabs(tabs).note(problem).buttons(buttons.into_iter().filter(|_| has_buttons)).show(c, body);
    c.set_default_focus(*open_tab);
}

fn game_choices<'a>(editor: &PlanetEditor) -> Element<'a> {
    let design = &editor.design;
    let levels = EDITOR_LEVELS
        .map(|level| (t!(format!("level-{level}")), PlanetEditorAction::Level(level), level == design.level));
    let seats = (0..=SeatCount::MAX.get())
        .filter_map(SeatCount::new)
        .map(|seats| (seats.to_string(), PlanetEditorAction::Seats(seats), seats == design.seats));
    let crystite = paragraph(
        t!(if design.has_deposits() { "editor-known-crystite" } else { "editor-hidden-crystite" }),
        13.0,
        DUNE,
    );
    let afresh = [
        Button::new(t!("editor-randomise"), PlanetEditorAction::Randomise),
        Button::new(t!("editor-clear"), PlanetEditorAction::Clear),
    ];
    column()
        .gap(12.0)
        .child(climate_choices(design.climate, PlanetEditorAction::Climate))
        .child(options(t!("which-game"), levels))
        .child(options(t!("seat-count"), seats))
        .child(crystite)
        .child(button_row(afresh))
}
