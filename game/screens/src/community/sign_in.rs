//! Shows the sign-in page, with this device's profiles on the server and the host's terms.

use bevy::prelude::*;
use faracre_core::Screen;
use faracre_features::community::{ACCOUNT_FIELD, CommunityAction, CommunityClient};
use faracre_scene::palette::*;
use faracre_session::online::Reach;
use faracre_session::online::profiles::Profile;
use faracre_ui::widgets::{Button, ButtonStyle, page};
use faracre_ui::{Canvas, Fields, FocusAction, Split, TextAction, wrap_text};

use super::widgets::{paint_pager, paint_password_field, paint_status_line};

pub fn paint(community: If<Res<CommunityClient>>, fields: Res<Fields>, mut canvas: Canvas) {
    let c = &mut canvas;
    if community.terms_opened_by.is_some() {
        return paint_terms(c, &community);
    }
    let (gap, (head, mut body)) = (c.gap(), page(c, t!("sign-in"), Screen::Community));
    c.text(community.origin.to_string(), head.right(), c.by_layout(20.0, 15.0), GOLD)
        .right()
        .fit(head.width());
    let is_unencrypted = !community.origin.is_secure && Reach::of(&community.origin) != Reach::ThisComputer;
    let advice = if is_unencrypted { t!("sign-in-exposed") } else { t!("sign-in-advice") };
    paint_status_line(
        c,
        body.cut_bottom(c.by_layout(54.0, 42.0), gap),
        &community,
        community.password_refusal().unwrap_or(advice),
    );
    let halves = body.columns(2, gap);
    paint_sign_in_form(c, halves[0], &community, &fields);
    paint_profiles(c, halves[1], &community);
    c.focus_first_on(TextAction::Field(ACCOUNT_FIELD));
}

/// Paints a panel with a title, and returns its rows. A phone has no room for the title.
fn paint_titled_panel(c: &mut Canvas, area: Rect, title: String) -> Vec<Rect> {
    c.panel(area, PLUM);
    let mut space = area.inflate(c.by_layout(-24.0, -8.0));
    if !c.is_compact() {
        c.text(title, space.cut_top(40.0, 20.0).left(), 24.0, CREAM).fit(space.width());
    }
    (0..=Profile::MAX_PER_SERVER).map(|_| space.cut_top(c.row(), c.by_layout(24.0, 6.0))).collect()
}

fn paint_sign_in_form(c: &mut Canvas, area: Rect, community: &CommunityClient, fields: &Fields) {
    let rows = paint_titled_panel(c, area, t!("sign-in-title"));
    c.field(rows[0], ACCOUNT_FIELD, fields.get(ACCOUNT_FIELD), t!("field-account"), FocusAction::NextField);
    paint_password_field(c, rows[1], community, fields, t!("field-password"), CommunityAction::SignIn);
    c.menu_item(rows[2], Button::new(t!("sign-in"), CommunityAction::SignIn).style(ButtonStyle::Main));
    c.menu_item(rows[3], Button::new(t!("sign-up"), CommunityAction::SignUp));
    if !community.terms.is_empty() {
        let label = if community.accepts_terms { t!("terms-accepted") } else { t!("terms-read") };
        c.menu_item(rows[4], Button::new(label, CommunityAction::ReadTerms).chosen(community.accepts_terms));
    }
}

fn paint_profiles(c: &mut Canvas, area: Rect, community: &CommunityClient) {
    let mut rows = paint_titled_panel(c, area, t!("profiles-title"));
    c.menu_item(
        rows.remove(0),
        Button::new(t!("as-guest"), CommunityAction::Choose(None)).chosen(community.profile().is_none()),
    );
    for (index, (profile, mut row)) in community.profiles.iter().zip(rows).enumerate() {
        c.guarded_item(
            row.cut_right(c.by_layout(190.0, 140.0), c.gap()),
            Button::new(t!("sign-out"), CommunityAction::SignOut(index)),
            index as u32,
        );
        c.menu_item(
            row,
            Button::new(profile.name.clone(), CommunityAction::Choose(Some(index))).chosen(profile.is_chosen),
        );
    }
}

fn paint_terms(c: &mut Canvas, community: &CommunityClient) {
    let (mut head, body) = page(c, t!("terms"), CommunityAction::Cancel);
    c.menu_item(
        head.cut_right(c.by_layout(240.0, 170.0), c.gap()),
        Button::new(t!("terms-accept"), CommunityAction::AcceptTerms).style(ButtonStyle::Main),
    );
    c.panel(body, PLUM);
    let (space, (size, lines_per_page)) =
        (body.inflate(c.by_layout(-24.0, -10.0)), c.by_layout((19.0, 18), (15.0, 14)));
    let paragraphs: Vec<_> =
        community.terms.iter().map(|part| wrap_text(part, size, space.width())).collect();
    let lines = paragraphs.join(&String::new());
    let page_index = paint_pager(c, &mut head, community.page, lines.len().div_ceil(lines_per_page));
    for (line, row) in lines.iter().skip(page_index * lines_per_page).zip(space.rows(lines_per_page, 0.0)) {
        c.announce(line);
        c.text(line, row.left(), size, CREAM).fit(row.width() + 1.0);
    }
    c.focus_first_on(CommunityAction::Cancel);
}
