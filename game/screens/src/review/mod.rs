//! Shows the review of a game, one moment at a time.

mod luck;
mod moment;

use bevy::prelude::*;
use faracre_core::{FrameSet, Screen};
use faracre_features::game_review::{GameReview, ReviewAction, ReviewPage};
use faracre_review::Review;
use faracre_rules::Seat;
use faracre_scene::figures::{self, FigurePose};
use faracre_scene::palette::*;
use faracre_scene::portrait;
use faracre_session::{Navigation, words};
use faracre_ui::layout::{Element, column, drawing, grid, line, paragraph, row, scrolling};
use faracre_ui::widgets::{Button, Page, choice_card, progress_bar, section};
use faracre_ui::{Canvas, MIN_TARGET_SIZE};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, paint.in_set(FrameSet::Paint).run_if(in_state(Screen::Review)));
}

fn paint(review: Option<Res<GameReview>>, mut was_working: Local<bool>, mut canvas: Canvas) {
    let c = &mut canvas;
    let Some(review) = review.as_deref() else {
        Page::new(t!("review"), Navigation::Resume).show(c, column());
        return c.set_default_focus(Navigation::Resume);
    };
    let page = Page::new(
        t!("review-of", name = review.file.game.setup.settlers[review.seat].name.as_str()),
        Navigation::Resume,
    );
    let Some(findings) = &review.findings else {
        *was_working = true;
        page.show(c, work_in_progress(review));
        return c.set_default_focus(Navigation::Resume);
    };
    let shown = match (review.page, review.shown_moment()) {
        (ReviewPage::Luck, _) => luck::luck_table(&findings.luck, review.seat),
        (page, Some(found)) => moment::moment_card(review, found, page == ReviewPage::Best),
        (_, None) => paragraph(t!("review-no-mistakes"), 17.0, CREAM).centred().panel(PLUM).announced(),
    };
    let body = column()
        .gap(10.0)
        .child(page_choices(findings, review.page))
        .child(shown.expand())
        .child(seat_choices(review));
    let retry = review.shown_moment().map(|_| Button::new(t!("review-retry"), ReviewAction::Retry).main());
    page.buttons(retry).show(c, scrolling("review", body));
    let first = ReviewAction::Show(if findings.mistakes.is_empty() {
        ReviewPage::Luck
    } else {
        ReviewPage::Mistake(0)
    });
    c.set_default_focus(first);
    if std::mem::take(&mut *was_working) {
        c.focus.set(first);
    }
}

fn work_in_progress<'a>(review: &GameReview) -> Element<'a> {
    let (seat, share) = (review.seat, review.progress as f32 / 1000.0);
    let mule = drawing(move |c, area| {
        let x = c.tween_number("reviewed", area.min.x + 30.0 + (area.width() - 60.0) * share, 0.4);
        figures::paint_mule(
            c,
            FigurePose { is_walking: true, ..FigurePose::new(seat, vec2(x, area.max.y), 0.6) },
            None,
        );
    });
    let bar =
        progress_bar(share, 12.0, DUSK, GOLD).labelled(t!("percent", share = review.progress / 100 * 10));
    let words = paragraph(t!("review-working"), 17.0, CREAM).centred().announced();
    column().centred().child(column().child(mule.height(70.0)).child(bar).child(words).centred_up_to(420.0))
}

fn page_choices<'a>(findings: &Review, chosen: ReviewPage) -> Element<'a> {
    let choice = |page: ReviewPage, label: String, figure: String| {
        let (card, ink, soft) = choice_card(ReviewAction::Show(page), page == chosen);
        card.padding(2.0, 3.0).child(
            column()
                .grow()
                .gap(0.0)
                .child(line(label, 12.0, soft).centred())
                .child(line(figure, 16.0, ink).centred()),
        )
    };
    let mistakes = findings.mistakes.iter().enumerate().map(|(index, moment)| {
        choice(
            ReviewPage::Mistake(index),
            t!("round", round = moment.position.calendar.round),
            words::format_money(-moment.difference),
        )
    });
    let best = findings.best.as_ref().map(|best| {
        choice(ReviewPage::Best, t!("review-best-tab"), words::format_money_change(best.difference))
    });
    let (luck, ..) = choice_card(ReviewAction::Show(ReviewPage::Luck), chosen == ReviewPage::Luck);
    let luck = luck.padding(2.0, 3.0).child(
        line(t!("review-luck"), 16.0, if chosen == ReviewPage::Luck { INK } else { CREAM }).centred().grow(),
    );
    grid(70.0).gap(5.0).children(mistakes).children(best).child(luck)
}

fn seat_choices<'a>(review: &GameReview) -> Element<'a> {
    let settlers = &review.file.game.setup.settlers;
    let choice = |seat: Seat| {
        let (card, ..) = choice_card(ReviewAction::Seat(seat), seat == review.seat);
        card.centred()
            .padding(0.0, 0.0)
            .width(MIN_TARGET_SIZE + 4.0)
            .labelled(&settlers[seat].name)
            .child(portrait(seat, settlers[seat].species, 34.0))
    };
    section(t!("review-whose"), row().wrap().gap(5.0).children(settlers.seats().map(choice)))
}
