//! Adds the buttons to a game's ending and, for an online game, says whether the host played fair.

use faracre_bots::Difficulty;
use faracre_core::{Key, Screen};
use faracre_features::campaign::{Campaign, CampaignAction};
use faracre_features::daily::{DailyAction, OfferedDaily, todays_challenge};
use faracre_lockstep::protocol::{Chair, Roster};
use faracre_platform::{Backend, Platform};
use faracre_rules::{DailyChallenge, Seat};
use faracre_scene::palette::*;
use faracre_scene::{Scene, ending, with_unread_count};
use faracre_session::online::TableAction;
use faracre_session::presentation::Presentation;
use faracre_session::progress::Progress;
use faracre_session::{Navigation, ReplayControl, Session, StartGame};
use faracre_ui::Canvas;
use faracre_ui::layout::{Element, paragraph, row};
use faracre_ui::widgets::Button;

use super::replay_bar::replay_controls;

pub fn paint(
    c: &mut Canvas,
    scene: Scene,
    session: &Session,
    presentation: &Presentation,
    campaign: &Campaign,
    progress: &Progress,
    daily: Option<&OfferedDaily>,
) {
    let verdict = session.online.as_ref().map(|online| {
        let (text, fill, ink) = match &online.verdict {
            None => (t!("verdict-pending"), INK, DUNE),
            Some(Ok(_)) => (t!("verdict-fair"), INK, LIME),
            Some(Err(cheat)) => (t!("verdict-unfair", why = cheat.to_string()), BERRY, CREAM),
        };
        paragraph(text, 13.0, ink).centred().fill(fill).padding(10.0, 3.0).announced()
    });
    let to_title = Button::new(t!("to-title"), Navigation::Title);
    let challenge = session.view().and_then(|view| DailyChallenge::of_rules(view.rules()));
    let (again, leave) = match (&session.online, &session.replay) {
        (Some(_), _) if challenge.is_some() && Platform::home_server().is_some() => (
            Button::new(t!("daily-list"), DailyAction::OpenServersList),
            Button::new(t!("to-table"), Screen::Lobby),
        ),
        (Some(_), _) => {
            (Button::new(t!("rematch"), TableAction::Rematch), Button::new(t!("to-table"), Screen::Lobby))
        }
        (_, Some(_)) => (Button::new(t!("watch-again"), ReplayControl::To(0)), to_title),
        _ => mission_buttons(session, campaign, progress).unwrap_or((play_again(), to_title)),
    };
    let (first, back) = (again.action.clone(), leave.action.clone());
    let results = session.game_file().map(|_| Button::new(t!("results"), Screen::Results));
    let chat = session.online.as_ref().map(|_| {
        let button = Button::new(t!("tab-chat"), TableAction::OpenChat)
            .with_icon("icon/chat", 0)
            .with_shortcut(Key::Talk);
        with_unread_count(button.into(), presentation.log.unread_chat)
    });
    let review = session.game_file().map(|_| Button::new(t!("review"), Screen::Review));
    let buttons = [Some(leave), results, review, Some(again.main())]
        .into_iter()
        .flatten()
        .map(|button| Element::from(button).expand());
    let buttons = row().wrap().stretch_children().gap(6.0).children(chat).children(buttons);
    let bar =
        session.replay.as_deref().map(|replay| replay_controls(replay).rigid().fill(INK).padding(4.0, 4.0));
    let notes = verdict
        .into_iter()
        .chain(session.online.as_ref().and_then(|online| rematch_note(online.client.guest.roster()?)));
    let is_revealed =
        c.reduces_motion() || presentation.now - presentation.phase_began >= ending::REVEAL_SECONDS;
    let roster =
        session.online.as_ref().and_then(|online| online.client.guest.roster()).filter(|_| is_revealed);
    let victory_line = |(seat, text): &(Seat, String)| {
        let name = presentation.setup.settlers.get(*seat)?.name.as_str();
        Some(
            paragraph(t!("victory-line", name = name, text = text.as_str()), 15.0, INK)
                .centred()
                .panel(GOLD)
                .announced(),
        )
    };
    let victory_lines = roster.into_iter().flat_map(|roster| &roster.victory_lines).filter_map(victory_line);
    let suggestion =
        session.local.as_ref().and_then(|local| local.suggested_difficulty()).filter(|_| is_revealed);
    let daily_note = challenge
        .filter(|_| is_revealed && session.local.is_some() && session.seat_for_records().is_some())
        .and_then(|challenge| daily_note(challenge, progress, daily));
    let notes = notes.chain(victory_lines).chain(daily_note).chain(suggestion.map(suggestion_button));
    ending::paint(c, scene, bar, notes.collect(), buttons);
    // The buttons work a second late, so that the press that closed the last report can't start another game.
    if presentation.now - presentation.phase_began < 1.0 {
        return c.focus.hotspots.clear();
    }
    c.add_shortcut(Key::Back, back);
    c.set_default_focus(first);
}

fn play_again() -> Button {
    Button::new(t!("play-again"), StartGame::PlayAgain)
}

/// Returns the main button and the one that leaves, if the game was a mission.
fn mission_buttons(session: &Session, campaign: &Campaign, progress: &Progress) -> Option<(Button, Button)> {
    let (view, seats) = (session.view()?, session.local_seats.as_ref()?);
    if view.rules().mission.as_ref()?.daily.is_some() {
        let share = Button::new(t!("daily-result"), DailyAction::OpenPlayed);
        return session.seat_for_records().map(|_| (share, Button::new(t!("to-title"), Navigation::Title)));
    }
    let has_star = seats.presentation.goals.progress(view).iter().any(|goal| goal.is_met);
    let next = campaign
        .index_of(view.rules())
        .map(|index| index + 1)
        .filter(|&next| has_star && campaign.is_open(next, progress));
    let main = next
        .map_or_else(play_again, |next| Button::new(t!("campaign-next"), CampaignAction::OpenPlanet(next)));
    Some((main, Button::new(t!("campaign-map"), CampaignAction::OpenStarMap)))
}

/// Gives the streak, and says whether a friend's score has been beaten.
fn daily_note<'a>(
    played: DailyChallenge,
    progress: &Progress,
    offered: Option<&OfferedDaily>,
) -> Option<Element<'a>> {
    let streak = Some(progress.streak(todays_challenge())).filter(|&streak| streak > 0);
    let parts = [
        offered
            .filter(|offered| offered.challenge == played)
            .and_then(|offered| offered.friends_score_text(progress)),
        streak.map(|streak| t!("daily-ending-streak", streak = streak)),
    ];
    let text = parts.into_iter().flatten().collect::<Vec<_>>().join(" ");
    (!text.is_empty()).then(|| paragraph(text, 15.0, INK).centred().panel(GOLD).announced())
}

/// Offers another game at the level that the result suggests.
fn suggestion_button<'a>((played, suggested): (Difficulty, Difficulty)) -> Element<'a> {
    let key = if suggested > played { "try-harder" } else { "try-easier" };
    Button::new(t!(key, level = t!(format!("difficulty-{suggested:?}"))), StartGame::PlayAgainAt(suggested))
        .into()
}

/// Names those who are already waiting at the table for another game.
fn rematch_note<'a>(roster: &Roster) -> Option<Element<'a>> {
    let ready = roster.chairs.iter().filter(|_| !roster.is_playing).filter_map(|chair| match chair {
        Chair::Person { name, is_ready: true, .. } => Some(name.as_str()),
        _ => None,
    });
    let names: Vec<_> = ready.collect();
    let text = t!("rematch-wanted", names = names.join(", "), count = names.len());
    (!names.is_empty())
        .then(|| paragraph(text, 14.0, INK).centred().fill(LIME).padding(10.0, 3.0).announced())
}
