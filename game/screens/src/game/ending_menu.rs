//! Paints the buttons on a game's ending and, for an online game, whether the host played fair.

use bevy::prelude::*;
use faracre_core::{Key, Screen};
use faracre_scene::ending;
use faracre_scene::palette::*;
use faracre_session::online::TableAction;
use faracre_session::presentation::Presentation;
use faracre_session::{Navigation, ReplayControl, Session, StartGame};
use faracre_ui::Canvas;
use faracre_ui::widgets::{Button, ButtonStyle};

pub fn paint(c: &mut Canvas, session: &Session, presentation: &Presentation) {
    if let Some(online) = &session.online {
        let (text, fill, ink) = match &online.verdict {
            None => (t!("verdict-pending"), INK, DUNE),
            Some(Ok(_)) => (t!("verdict-fair"), INK, LIME),
            Some(Err(cheat)) => (t!("verdict-unfair", why = cheat.to_string()), BERRY, CREAM),
        };
        c.paint_text_pill(
            text,
            c.wide_or_compact(vec2(640.0, 414.0), vec2(296.0, 246.0)),
            c.wide_or_compact(15.0, 12.0),
            fill,
            ink,
        );
    }
    // The buttons come a second late, so that the press that closed the last report can't start another game.
    if presentation.now - presentation.phase_began < 1.0 {
        return;
    }
    let to_title = Button::new(t!("to-title"), Navigation::Title);
    let (again, leave) = match (&session.online, &session.replay) {
        (Some(_), _) => {
            (Button::new(t!("rematch"), TableAction::Rematch), Button::new(t!("to-table"), Screen::Lobby))
        }
        (_, Some(_)) => (Button::new(t!("watch-again"), ReplayControl::To(0)), to_title),
        _ => (Button::new(t!("play-again"), StartGame::PlayAgain), to_title),
    };
    let ([main, left, right], first) = (ending::button_areas(c), again.action.clone());
    c.paint_menu_item(main, again.with_style(ButtonStyle::Main));
    if session.game_file().is_some() {
        c.paint_menu_item(left, Button::new(t!("results"), Screen::Results));
    }
    c.add_shortcut(Key::Back, leave.action.clone());
    c.paint_menu_item(right, leave);
    c.set_default_focus(first);
}
