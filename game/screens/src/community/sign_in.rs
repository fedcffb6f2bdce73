//! Shows the sign-in page, with this device's profiles on the server and the host's terms.

use bevy::prelude::*;
use faracre_core::Screen;
use faracre_features::community::{ACCOUNT_FIELD, CommunityAction, CommunityClient};
use faracre_scene::palette::*;
use faracre_session::online::LinkReach;
use faracre_session::online::profiles::Profile;
use faracre_ui::widgets::{Button, ButtonStyle, paint_page_frame};
use faracre_ui::{Canvas, Fields, FocusAction, SplitRect, TextAction, wrap_text};

use super::widgets::{paint_next_page_button, paint_password_field, paint_status_line};

pub fn paint(community: If<Res<CommunityClient>>, fields: Res<Fields>, mut canvas: Canvas) {
    let c = &mut canvas;
    if community.terms_opened_by.is_some() {
        return paint_terms(c, &community);
    }
    let (gap, (head, mut body)) = (c.menu_gap(), paint_page_frame(c, t!("sign-in"), Screen::Community));
    c.text(community.origin.to_string(), head.right_middle(), c.wide_or_compact(20.0, 15.0), GOLD)
        .align_right()
        .fit_width(head.width());
    let is_unencrypted =
        !community.origin.is_secure && LinkReach::of_origin(&community.origin) != LinkReach::ThisComputer;
    let advice = if is_unencrypted { t!("sign-in-exposed") } else { t!("sign-in-advice") };
    paint_status_line(
        c,
        body.cut_bottom(c.wide_or_compact(54.0, 42.0), gap),
        &community,
        community.password_refusal_reason().unwrap_or(advice),
    );
    let halves = body.split_into_columns(2, gap);
    paint_sign_in_form(c, halves[0], &community, &fields);
    paint_profiles(c, halves[1], &community);
    c.set_default_focus(TextAction::Field(ACCOUNT_FIELD));
}

/// Paints a panel with a title, and returns `row_count` rows in it. A phone has no room for the title.
fn paint_titled_panel(c: &mut Canvas, area: Rect, title: String, row_count: usize) -> Vec<Rect> {
    c.panel(area, PLUM);
    let mut space = area.inflate(c.wide_or_compact(-24.0, -8.0));
    if !c.is_compact() {
        c.text(title, space.cut_top(40.0, 20.0).left_middle(), 24.0, CREAM).fit_width(space.width());
    }
    (0..row_count).map(|_| space.cut_top(c.row_height(), c.wide_or_compact(24.0, 6.0))).collect()
}

fn paint_sign_in_form(c: &mut Canvas, area: Rect, community: &CommunityClient, fields: &Fields) {
    let rows = paint_titled_panel(c, area, t!("sign-in-title"), 5);
    c.paint_text_field(
        rows[0],
        ACCOUNT_FIELD,
        fields.text(ACCOUNT_FIELD),
        t!("field-account"),
        FocusAction::NextField,
    );
    paint_password_field(c, rows[1], community, fields, t!("field-password"), CommunityAction::SignIn);
    c.paint_menu_item(
        rows[2],
        Button::new(t!("sign-in"), CommunityAction::SignIn).with_style(ButtonStyle::Main),
    );
    c.paint_menu_item(rows[3], Button::new(t!("sign-up"), CommunityAction::SignUp));
    if !community.terms.is_empty() {
        let label = if community.accepts_terms { t!("terms-accepted") } else { t!("terms-read") };
        c.paint_menu_item(
            rows[4],
            Button::new(label, CommunityAction::ReadTerms).highlight_if(community.accepts_terms),
        );
    }
}

fn paint_profiles(c: &mut Canvas, area: Rect, community: &CommunityClient) {
    let mut rows = paint_titled_panel(c, area, t!("profiles-title"), 1 + Profile::MAX_PER_SERVER);
    c.paint_menu_item(
        rows.remove(0),
        Button::new(t!("as-guest"), CommunityAction::Choose(None))
            .highlight_if(community.chosen_profile().is_none()),
    );
    for (index, (profile, mut row)) in community.profiles.iter().zip(rows).enumerate() {
        c.paint_item_with_confirmation(
            row.cut_right(c.wide_or_compact(190.0, 140.0), c.menu_gap()),
            Button::new(t!("sign-out"), CommunityAction::SignOut(index)),
            index as u32,
        );
        c.paint_menu_item(
            row,
            Button::new(profile.name.clone(), CommunityAction::Choose(Some(index)))
                .highlight_if(profile.is_chosen),
        );
    }
}

fn paint_terms(c: &mut Canvas, community: &CommunityClient) {
    let (mut head, body) = paint_page_frame(c, t!("terms"), CommunityAction::Cancel);
    c.paint_menu_item(
        head.cut_right(c.wide_or_compact(240.0, 170.0), c.menu_gap()),
        Button::new(t!("terms-accept"), CommunityAction::AcceptTerms).with_style(ButtonStyle::Main),
    );
    c.panel(body, PLUM);
    let (space, (size, lines_per_page)) =
        (body.inflate(c.wide_or_compact(-24.0, -10.0)), c.wide_or_compact((19.0, 18), (15.0, 14)));
    let paragraphs: Vec<_> =
        community.terms.iter().map(|part| wrap_text(part, size, space.width())).collect();
    let lines = paragraphs.join(&String::new());
    let page_index =
        paint_next_page_button(c, &mut head, community.page, lines.len().div_ceil(lines_per_page));
    for (line, row) in
        lines.iter().skip(page_index * lines_per_page).zip(space.split_into_rows(lines_per_page, 0.0))
    {
        c.announce_to_screen_reader(line);
        c.text(line, row.left_middle(), size, CREAM).fit_width(row.width() + 1.0);
    }
    c.set_default_focus(CommunityAction::Cancel);
}
