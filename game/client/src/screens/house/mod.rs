//! The house rules, a sheet at a time. Somebody who doesn't lead the table sees the same, with nothing to press.

mod dials;
mod files;
mod map;
pub mod meter;

use bevy::prelude::*;

use super::Screen;
use super::page::page;
use crate::Step;
use crate::canvas::palette::*;
use crate::canvas::{Button, Canvas, Look, Split};
use crate::controls::{Command, Fields, Menu};
use crate::house::{self, Dial, Draft, Flaw, Review, Sheet, Shelf};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, paint.in_set(Step::Paint).run_if(in_state(Screen::HouseRules)));
}

fn paint(
    draft: Res<Draft>,
    review: Res<Review>,
    shelf: Res<Shelf>,
    fields: Res<Fields>,
    mut canvas: ResMut<Canvas>,
) {
    let c = &mut *canvas;
    let (gap, (head, mut body)) = (c.gap(), page(c, t!("house-rules"), Menu::LeaveRules));
    let (sheets, open) =
        ([Sheet::Game, Sheet::Seats, Sheet::Planet, Sheet::Map, Sheet::Files, Sheet::Summary], draft.sheet);
    for (&sheet, tab) in sheets.iter().zip(head.columns(sheets.len(), gap / 2.0)) {
        c.item(tab, Button::new(t!(format!("sheet-{sheet:?}")), Menu::Sheet(sheet)).chosen(sheet == open));
    }
    let mut foot = body.cut_bottom(c.pick(60.0, 46.0), c.pick(18.0, 8.0));
    if draft.is_own {
        c.item(
            foot.cut_right(c.pick(210.0, 110.0), gap),
            Button::new(t!("done"), Menu::KeepRules).look(Look::Main),
        );
        if review.is_custom() {
            c.guarded(
                foot.cut_right(c.pick(144.0, 100.0), gap),
                Button::new(t!("reset-rules"), Menu::ResetRules),
                0,
            );
        }
    }
    if !c.is_compact() && !matches!(open, Sheet::Map | Sheet::Summary) {
        let mut side = body.cut_right(370.0, gap);
        meter::full(c, side.cut_bottom(280.0, gap), &review);
        if open == Sheet::Planet { map::picture(c, side, &review) } else { list(c, side, &review) }
    }
    let pointed_at = match open {
        Sheet::Game => dials::grid(c, body, &draft, &Dial::GAME),
        Sheet::Seats => dials::seats(c, body, &draft),
        Sheet::Planet => dials::grid(c, body, &draft, &Dial::PLANET),
        Sheet::Map => {
            map::paint(c, body, &draft, &review, &fields);
            None
        }
        Sheet::Files => {
            files::paint(c, body, &draft, &shelf, &fields);
            None
        }
        Sheet::Summary => {
            let halves = body.columns(2, gap);
            list(c, halves[0], &review);
            meter::full(c, halves[1], &review);
            None
        }
    };
    let focused = if let Some(Command::Menu(Menu::Turn(dial, _))) = c.focus { Some(dial) } else { None };
    let advice = match pointed_at.or(focused) {
        Some(dial) => dial.about(),
        None if draft.is_own => t!(format!("sheet-{open:?}-about")),
        None => t!("rules-are-leaders"),
    };
    let trouble =
        draft.is_mistyped.then(|| t!("bad-planet-code")).or_else(|| review.flaw.as_ref().map(Flaw::words));
    note(c, foot, trouble, advice);
    c.focus_first_on(Menu::Sheet(open));
}

fn note(c: &mut Canvas, mut area: Rect, trouble: Option<String>, advice: String) {
    if trouble.is_some() {
        c.panel(area, BERRY).corners(12.0);
        c.art("icon/warning", area.cut_left(44.0, 0.0).center());
    }
    let (text, colour) = trouble.map_or((advice, DUNE), |trouble| (trouble, CREAM));
    area.cut_right(6.0, 0.0);
    c.blurb(&text, area, c.pick(17.0, 14.0), colour, false);
    c.announce(text);
}

/// How the rules differ from their preset.
fn list(c: &mut Canvas, area: Rect, review: &Review) {
    c.panel(area, PLUM);
    let (mut room, (pitch, size)) = (area.inflate(c.pick(-16.0, -10.0)), c.pick((23.0, 15.0), (20.0, 14.0)));
    let level = t!(format!("level-{}", review.differences.preset));
    let title = if review.is_custom() { t!("rules-differ", level = level) } else { level };
    c.text(title, room.cut_top(26.0, 4.0).left(), size + 4.0, GOLD).fit(room.width());
    if !review.is_custom() {
        c.paragraph(&t!(format!("level-{}-blurb", review.differences.preset)), room, size, CREAM, false);
    }
    for line in house::changes(&review.rules, &review.differences, (room.height() / pitch) as usize) {
        c.announce(&line);
        c.text(line, room.cut_top(pitch, 0.0).left(), size, CREAM).fit(room.width());
    }
}
