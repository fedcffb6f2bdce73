//! Adds the buttons to a game's ending and, for an online game, says whether the host played fair.

use faracre_core::{Key, Screen};
use faracre_scene::palette::*;
use faracre_scene::{Scene, ending};
use faracre_session::online::TableAction;
use faracre_session::presentation::Presentation;
use faracre_session::{Navigation, ReplayControl, Session, StartGame};
use faracre_ui::Canvas;
use faracre_ui::layout::paragraph;
use faracre_ui::widgets::{Button, button_row};

pub fn paint(c: &mut Canvas, scene: Scene, session: &Session, presentation: &Presentation) {
    let verdict = session.online.as_ref().map(|online| {
        let (text, fill, ink) = match &online.verdict {
            None => (t!("verdict-pending"), INK, DUNE),
            Some(Ok(_)) => (t!("verdict-fair"), INK, LIME),
            Some(Err(cheat)) => (t!("verdict-unfair", why = cheat.to_string()), BERRY, CREAM),
        };
        paragraph(text, 13.0, ink).centred().fill(fill).padding(10.0, 3.0).announced()
    });
    let to_title = Button::new(t!("to-title"), Navigation::Title);
    let (again, leave) = match (&session.online, &session.replay) {
        (Some(_), _) => {
            (Button::new(t!("rematch"), TableAction::Rematch), Button::new(t!("to-table"), Screen::Lobby))
        }
        (_, Some(_)) => (Button::new(t!("watch-again"), ReplayControl::To(0)), to_title),
        _ => (Button::new(t!("play-again"), StartGame::PlayAgain), to_title),
    };
    let (first, back) = (again.action.clone(), leave.action.clone());
    let results = session.game_file().map(|_| Button::new(t!("results"), Screen::Results));
    ending::paint(
        c,
        scene,
        verdict,
        button_row([Some(leave), results, Some(again.main())].into_iter().flatten()).gap(6.0),
    );
    // The buttons work a second late, so that the press that closed the last report can't start another game.
    if presentation.now - presentation.phase_began < 1.0 {
        return c.focus.hotspots.clear();
    }
    c.add_shortcut(Key::Back, back);
    c.set_default_focus(first);
}
