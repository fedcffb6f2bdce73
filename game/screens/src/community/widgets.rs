//! Paints the widgets that the community's lobby and its sign-in page share.

use bevy::prelude::*;
use faracre_features::community::{CommunityAction, CommunityClient, PASSWORD_FIELD};
use faracre_scene::palette::*;
use faracre_ui::widgets::Button;
use faracre_ui::{AnyAction, Canvas, Fields, SplitRect};

/// Paints a button that turns the page if there are several, and returns the index of the page to show.
pub fn paint_next_page_button(c: &mut Canvas, row: &mut Rect, page: usize, pages: usize) -> usize {
    let page = page.min(pages.max(1) - 1);
    if pages > 1 {
        // There is only one button, and it keeps the focus as the pages turn.
        let label = t!("page-of", page = page + 1, pages = pages);
        let (next, last) = (CommunityAction::Page((page + 1) % pages), CommunityAction::Page(page));
        if c.focus.focused_action() == Some(last) {
            c.focus.set(next);
        }
        c.paint_menu_item(
            row.cut_right(c.wide_or_compact(220.0, 150.0), c.menu_gap()),
            Button::new(label, next),
        );
    }
    page
}

/// Paints the latest error, or else that the server is being asked, or else `advice`.
pub fn paint_status_line(c: &mut Canvas, mut area: Rect, community: &CommunityClient, advice: String) {
    let error = community.error.as_ref().or(community.refresh_error.as_ref());
    if error.is_some() {
        c.panel(area, BERRY).corner_radius(12.0);
        c.picture("icon/warning", area.cut_left(44.0, 0.0).center());
    }
    let advice = if community.has_pending_request() { t!("asking-server") } else { advice };
    c.vertically_centred_paragraph(
        error.unwrap_or(&advice),
        area.inflate(-3.0),
        c.wide_or_compact(17.0, 14.0),
        if error.is_some() { CREAM } else { DUNE },
        false,
    );
    c.announce_to_screen_reader(error.unwrap_or(&advice));
}

pub fn paint_password_field(
    c: &mut Canvas,
    mut area: Rect,
    community: &CommunityClient,
    fields: &Fields,
    hint: String,
    on_enter: impl Into<AnyAction>,
) {
    let (text, label, icon) = match community.shows_password {
        true => (fields.text(PASSWORD_FIELD).to_owned(), t!("password-hide"), "icon/eye-shut"),
        false => ("•".repeat(fields.text(PASSWORD_FIELD).chars().count()), t!("password-show"), "icon/eye"),
    };
    c.paint_menu_item(
        area.cut_right(area.height(), 6.0),
        Button::new(label, CommunityAction::TogglePassword).with_icon(icon, 0),
    );
    c.paint_text_field(area, PASSWORD_FIELD, &text, hint, on_enter);
}
