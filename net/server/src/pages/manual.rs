//! Shows this version's manual as pages.

use include_dir::{Dir, include_dir};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};

use crate::error::{AppError, Result};
use crate::i18n::Text;
use crate::web::{Reply, RequestContext};

pub static EMBEDDED_DOCS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../docs");

/// These pages and titles are the manual's tabs. The other pages are reached by links.
pub fn manual_tabs() -> [(&'static str, Text); 6] {
    [
        ("playing", text!("manual-playing")),
        ("rules", text!("manual-rules")),
        ("online", text!("manual-online")),
        ("community", text!("manual-community")),
        ("rule-files", text!("manual-rule-files")),
        ("api", text!("manual-api")),
    ]
}

pub fn show_manual_page(context: &mut RequestContext) -> Result<Reply> {
    let name = context.fields.text("page");
    // The pages are in a folder for each kind of reader, but an address gives only the page's name.
    let file = EMBEDDED_DOCS
        .dirs()
        .find_map(|folder| EMBEDDED_DOCS.get_file(folder.path().join(format!("{name}.md"))));
    let source = file.and_then(|file| file.contents_utf8());
    let (title, text) =
        source.and_then(|source| source.split_once('\n')).ok_or_else(|| AppError::not_found("page"))?;
    page!(context, "manual.html", title.trim_start_matches("# "), {
        name: String = name.into(),
        html: String = markdown_to_html(name, text),
    })
}

/// Makes a heading's anchor as GitHub does, so that the same links work there and here.
fn heading_anchor(heading: &[Event]) -> String {
    let words = heading.iter().take_while(|event| !matches!(event, Event::End(TagEnd::Heading(_))));
    let words: String = words
        .filter_map(
            |event| if let Event::Text(text) | Event::Code(text) = event { Some(&**text) } else { None },
        )
        .collect();
    words
        .to_lowercase()
        .replace(' ', "-")
        .replace(|letter: char| !letter.is_alphanumeric() && !matches!(letter, '-' | '_'), "")
}

fn markdown_to_html(name: &str, source: &str) -> String {
    let events: Vec<_> = Parser::new_ext(source, Options::ENABLE_TABLES).collect();
    let mut page = String::new();
    let adapt = |(index, event): (usize, &Event<'_>)| -> Event<'static> {
        let mut event = event.clone().into_static();
        match &mut event {
            Event::Start(Tag::Heading { id, .. }) => *id = Some(heading_anchor(&events[index..]).into()),
            Event::Start(Tag::Image { dest_url, .. }) => {
                *dest_url = format!("static/{}", dest_url.trim_start_matches("../")).into()
            }
            Event::Start(Tag::Link { dest_url, .. }) if !dest_url.contains("://") => {
                let own = if dest_url.starts_with('#') { name } else { "" };
                let target = dest_url.rsplit('/').next().unwrap_or_default().replace(".md", "");
                *dest_url = format!("manual/{own}{target}").into();
            }
            _ => {}
        }
        event
    };
    html::push_html(&mut page, events.iter().enumerate().map(adapt));
    // A block that scrolls sideways must be able to take keyboard focus, and an empty corner cell must not be a
    // heading.
    page.replace("<table>", r#"<table tabindex="0">"#)
        .replace("<pre>", r#"<pre tabindex="0">"#)
        .replace("<th></th>", "<td></td>")
}
