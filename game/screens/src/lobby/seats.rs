//! Paints the table's seats. A seat's colour is fixed, so a player chooses a colour by changing seats.

use bevy::prelude::*;
use faracre_bots::Bot;
use faracre_core::Key;
use faracre_lockstep::protocol::{Chair, MemberId, Roster};
use faracre_rules::{Seat, Species};
use faracre_scene::PaintBadges;
use faracre_scene::figures::{self, FigurePose};
use faracre_scene::palette::*;
use faracre_session::online::{TableAction, may_change_settings};
use faracre_session::{aim_of, name_field, words};
use faracre_ui::widgets::Button;
use faracre_ui::{Canvas, Fields, FocusAction, SplitRect, TextAction, rect_centred_on};

use super::leader::{leader_change_confirmation_id, paint_vote_out_leader_button};

pub fn paint(c: &mut Canvas, area: Rect, roster: &Roster, fields: &Fields) {
    for (seat, card) in
        roster.chairs.seats().zip(area.split_into_columns(roster.chairs.len(), c.wide_or_compact(12.0, 8.0)))
    {
        let is_ours = roster.chairs[seat].member() == Some(roster.you);
        c.panel(card, if is_ours { CREAM } else { PLUM }).border(4.0, seat_colour(seat));
        c.paint_seat_badge(seat, card.min + vec2(26.0, 26.0), 14.0);
        let mut space = card.inflate(-12.0);
        let scale = c.wide_or_compact(1.0, 0.75);
        let figure_area = space.cut_top(128.0 * scale, 0.0);
        c.panel(
            rect_centred_on(figure_area.center(), 116.0 * scale, 116.0 * scale),
            if is_ours { DUNE } else { DUSK },
        )
        .fully_rounded();
        let figure = FigurePose::new(seat, figure_area.center() + vec2(0.0, 54.0 * scale), scale);
        match &roster.chairs[seat] {
            Chair::Person { member, name, species, is_ready } => {
                figures::paint_settler(c, FigurePose { cheers: *is_ready, ..figure }, *species);
                for (step, x) in [(-1, figure_area.min.x + 18.0), (1, figure_area.max.x - 18.0)]
                    .into_iter()
                    .filter(|_| is_ours)
                {
                    let button = Button::new(t!("other-species"), TableAction::Species(seat, step))
                        .with_icon("icon/play", 1 - step);
                    c.paint_menu_item(
                        rect_centred_on(
                            vec2(x, figure_area.max.y - 34.0),
                            c.wide_or_compact(36.0, 44.0),
                            52.0,
                        ),
                        button,
                    );
                }
                let leader = roster.members.first().map(|leader| leader.id);
                if roster.chairs.seats().find(|&seat| roster.chairs[seat].member() == leader) == Some(seat) {
                    c.picture("icon/crown", vec2(card.max.x - 26.0, card.min.y + 26.0));
                }
                paint_person_seat(c, roster, fields, seat, space, (*member, name, *species, *is_ready));
            }
            Chair::Bot => {
                figures::paint_settler(c, figure, Species::Tinker);
                paint_bot_aim(c, roster, seat, figure_area);
                paint_bot_or_open_seat(c, roster, seat, space, true);
            }
            Chair::Open => {
                c.picture(seat_emblem(seat), figure_area.center()).raster_scale(2.6 * scale).tint(PLUM);
                paint_bot_or_open_seat(c, roster, seat, space, false);
            }
        }
    }
}

fn paint_bot_aim(c: &mut Canvas, roster: &Roster, seat: Seat, figure_area: Rect) {
    let Some(aim) = roster.settings.bots[seat].parse().ok().and_then(aim_of) else { return };
    c.paint_text_pill(
        t!(format!("aim-{}", aim.name())),
        vec2(figure_area.center().x, figure_area.max.y - 10.0),
        13.0,
        INK,
        DUNE,
    );
    if may_change_settings(roster) {
        let button = Button::new(t!("other-aim"), TableAction::NextAim(seat)).with_icon("icon/aim", 0);
        c.paint_menu_item(
            rect_centred_on(vec2(figure_area.max.x - 18.0, figure_area.min.y + 18.0), 44.0, 44.0),
            button,
        );
    }
}

fn cut_button_area(c: &Canvas, space: &mut Rect) -> Rect {
    space.cut_bottom(c.wide_or_compact(38.0, 44.0), c.wide_or_compact(10.0, 5.0))
}

fn paint_person_seat(
    c: &mut Canvas,
    roster: &Roster,
    fields: &Fields,
    seat: Seat,
    mut space: Rect,
    (id, name, species, is_ready): (MemberId, &str, Species, bool),
) {
    let (own_seats, width) = (roster.your_seats(), space.width());
    let own = own_seats.iter().position(|&own| own == seat);
    let (ink, soft) = if own.is_some() { (INK, SOIL) } else { (CREAM, DUNE) };
    let mut button = cut_button_area(c, &mut space);
    let name_area = space.cut_top(44.0, 2.0);
    match own.map(|own| (name_field(own), fields.text(name_field(own)))) {
        Some((field, typed))
            if c.focus.field_taking_keys() == Some(field) || ["", name].contains(&typed.trim()) =>
        {
            c.paint_text_field(name_area, field, typed, name.into(), FocusAction::FocusMoved)
        }
        // The table's name for the seat wins over the typed one, as when the seat belongs to an account.
        Some((field, _)) => c.paint_menu_item(name_area, Button::new(name.into(), TextAction::Field(field))),
        None => _ = c.text(name, name_area.center(), 21.0, ink).align_centre().fit_width(width),
    }
    let rows = space.split_into_rows(3, 0.0);
    let kind = t!(format!("species-{}", species.key()));
    let kind = match species {
        Species::Pipwing => format!("{kind} · {}", t!("species-easier")),
        Species::Human => format!("{kind} · {}", t!("species-harder")),
        _ => kind,
    };
    c.text(kind, rows[0].center(), 14.0, soft).align_centre().fit_width(width);
    let (state, fill, state_ink) =
        if is_ready { (t!("is-ready"), LIME, INK) } else { (t!("is-not-ready"), INK, DUNE) };
    c.announce_to_screen_reader(format!("{name}: {state}"));
    c.paint_text_pill(state, rows[1].center(), 14.0, fill, state_ink);
    let keys = own.filter(|_| own_seats.len() > 1).and_then(|own| {
        c.devices.keymap.device_name_for(own).zip(c.devices.keymap.key_label_for_person(own, Key::Act))
    });
    let ping = roster.member(id).map(words::format_ping).unwrap_or_default();
    let detail = keys.map_or(ping, |(device, key)| t!("player-device", device = device, key = key));
    c.text(detail, rows[2].center(), 14.0, soft).align_centre().fit_width(width);
    if own.is_some() {
        c.paint_menu_item(
            button,
            Button::new(
                if own_seats.len() > 1 { t!("remove-player") } else { t!("just-watch") },
                TableAction::Stand(seat),
            ),
        );
    } else if may_change_settings(roster) {
        let is_first_seat =
            roster.chairs.seats().find(|&seat| roster.chairs[seat].member() == Some(id)) == Some(seat);
        if is_first_seat && roster.member(id).is_some_and(|member| !member.is_away) {
            let crown = Button::new(t!("give-lead"), TableAction::GiveLead(id));
            c.paint_item_with_confirmation(
                button.cut_right(72.0, 4.0),
                crown,
                leader_change_confirmation_id(id),
            );
        }
        c.paint_item_with_confirmation(button, Button::new(t!("kick"), TableAction::Kick(id)), id.0);
    } else {
        paint_vote_out_leader_button(c, button, roster, id);
    }
}

fn paint_bot_or_open_seat(c: &mut Canvas, roster: &Roster, seat: Seat, mut space: Rect, is_bot: bool) {
    let bot = t!(
        "rival",
        bot = t!(format!("bot-{}", roster.settings.bots[seat].parse::<Bot>().unwrap_or_default().key()))
    );
    let (title, ink) = if is_bot { (bot, CREAM) } else { (t!("seat-open"), DUNE) };
    c.text(title, space.cut_top(28.0, 0.0).center(), 20.0, ink).align_centre().fit_width(space.width());
    let (is_seated, leads) = (!roster.your_seats().is_empty(), may_change_settings(roster));
    let offers = [
        leads.then(|| (if is_bot { t!("open-seat") } else { t!("add-bot") }, TableAction::ToggleBot(seat))),
        (is_seated && !is_bot && !roster.is_public).then(|| (t!("add-player"), TableAction::AddPlayer(seat))),
        (is_seated || !is_bot)
            .then(|| (if is_seated { t!("take-colour") } else { t!("sit-here") }, TableAction::SitAt(seat))),
        (leads && is_bot).then(|| (t!("other-bot"), TableAction::NextRival(seat))),
    ];
    for (label, action) in offers.into_iter().flatten() {
        c.paint_menu_item(cut_button_area(c, &mut space), Button::new(label, action));
    }
}
