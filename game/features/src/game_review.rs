//! Runs the review of the game on screen in the background, and words its findings.

use bevy::prelude::*;
use faracre_core::text::{FluentValue, translate};
use faracre_core::{FrameSet, IsMenuIdle, Screen};
use faracre_platform::SlicedTask;
use faracre_record::GameFile;
use faracre_review::{Argument, Moment, Phrase, Review, Reviewer};
use faracre_rules::Seat;
use faracre_session::{EndSession, Session, retry_game, words};
use faracre_ui::{Action, Actions};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Review), start_unless_started);
    app.add_systems(EndSession, |mut commands: Commands| commands.remove_resource::<GameReview>());
    app.add_systems(
        Update,
        (handle_actions.in_set(FrameSet::HandleActions), work_on_review.in_set(FrameSet::Play)),
    );
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReviewAction {
    Seat(Seat),
    Show(ReviewPage),
    /// Starts the game again from the moment that is shown.
    Retry,
}

impl Action for ReviewAction {}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReviewPage {
    /// Shows the mistake with this index.
    Mistake(usize),
    Best,
    Luck,
}

#[derive(Resource)]
pub struct GameReview {
    pub file: GameFile,
    pub seat: Seat,
    pub page: ReviewPage,
    /// Says how much of the work is done, in thousandths.
    pub progress: usize,
    pub findings: Option<Review>,
    work: SlicedTask<(Reviewer, Option<Review>)>,
}

impl GameReview {
    /// Returns `None` for a file that doesn't replay, which the game never shows.
    fn start(file: &GameFile, seat: Seat) -> Option<Self> {
        let work = SlicedTask::new((Reviewer::new(file, seat).ok()?, None)).awaited();
        Some(Self {
            file: file.clone(),
            seat,
            page: ReviewPage::Mistake(0),
            progress: 0,
            findings: None,
            work,
        })
    }

    pub fn shown_moment(&self) -> Option<&Moment> {
        match self.page {
            ReviewPage::Mistake(index) => self.findings.as_ref()?.mistakes.get(index),
            ReviewPage::Best => self.findings.as_ref()?.best.as_ref(),
            ReviewPage::Luck => None,
        }
    }
}

pub fn phrase_text(phrase: &Phrase) -> String {
    let value = |argument: Argument| -> FluentValue {
        match argument {
            Argument::Count(count) => count.into(),
            Argument::Money(sum) => words::format_money(sum).into(),
            Argument::Good(good) => words::good_name(good).into(),
            Argument::Word(word) => word.into(),
        }
    };
    translate(phrase.key, phrase.arguments.iter().map(|&(name, argument)| (name, value(argument))).collect())
}

/// The review starts with the person at this machine, or else with the first person who played.
fn start_unless_started(mut commands: Commands, session: Session, review: Option<Res<GameReview>>) {
    let Some(file) =
        session.game_file().filter(|file| review.is_none_or(|review| review.file.ending != file.ending))
    else {
        return;
    };
    let own = session.local_seats.as_ref().and_then(|seats| seats.people.first()).map(|person| person.seat);
    let any_person = file.game.rules.seats().find(|&seat| !file.game.setup.settlers[seat].is_bot);
    GameReview::start(file, own.or(any_person).unwrap_or(Seat::FIRST))
        .into_iter()
        .for_each(|review| commands.insert_resource(review));
}

fn handle_actions(
    mut actions: Actions<ReviewAction>,
    mut commands: Commands,
    mut review: If<ResMut<GameReview>>,
) {
    for action in actions.read() {
        match action {
            ReviewAction::Seat(seat) if seat != review.seat => {
                GameReview::start(&review.file, seat).into_iter().for_each(|other| **review = other)
            }
            ReviewAction::Seat(_) => {}
            ReviewAction::Show(page) => review.page = page,
            ReviewAction::Retry => {
                let Some(tick) = review.shown_moment().map(|moment| moment.position.calendar.tick) else {
                    continue;
                };
                let (file, seat) = (review.file.clone(), review.seat);
                commands.queue(move |world: &mut World| retry_game(world, &file, seat, tick));
            }
        }
    }
}

fn work_on_review(mut review: If<ResMut<GameReview>>, idle: Res<IsMenuIdle>, time: Res<Time<Real>>) {
    let step = |(reviewer, findings): &mut (Reviewer, Option<Review>)| {
        *findings = reviewer.advance();
        findings.is_none()
    };
    let read = |(reviewer, findings): &(Reviewer, Option<Review>)| (reviewer.progress(), findings.clone());
    if let Some((progress, findings)) = review.work.run_next_slice(&time, &idle, step, read) {
        (review.progress, review.findings) = (progress.max(review.progress), findings);
    }
}
