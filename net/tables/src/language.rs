//! Chooses the language in which a request is answered.

use axum::http::HeaderMap;
use axum::http::header::{ACCEPT_LANGUAGE, COOKIE};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    En,
    Fr,
    De,
}

impl Language {
    pub const ALL: [Self; 3] = [Self::En, Self::Fr, Self::De];
    /// This cookie holds the tag of the language that was chosen in a page's footer.
    pub const COOKIE: &str = "faracre-language";
    /// A response in the language of [`Self::for_page`] sends this as its `Vary` header.
    pub const PAGE_VARY: &str = "Accept-Language, Cookie";

    pub fn tag(self) -> &'static str {
        self.pick(["en", "fr", "de"])
    }

    /// Returns the language's name in that language, which is how its speakers look for it.
    pub fn own_name(self) -> &'static str {
        self.pick(["English", "Français", "Deutsch"])
    }

    /// Takes this language's entry from a list in the order of [`Self::ALL`].
    pub fn pick<T: Copy>(self, translations: [T; 3]) -> T {
        translations[self as usize]
    }

    /// A region is ignored, so `fr-CA` is French.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.trim().split(['-', '_']).next()?;
        Self::ALL.into_iter().find(|language| primary.eq_ignore_ascii_case(language.tag()))
    }

    /// Returns the language that the header ranks highest, or English if it asks for none of ours.
    pub fn from_accept_language(headers: &HeaderMap) -> Self {
        let weighted = |entry: &str| {
            let (tag, weight) = entry.split_once(';').unwrap_or((entry, "q=1"));
            let weight: f32 = weight.split_once('=')?.1.trim().parse().ok()?;
            let language = if tag.trim() == "*" { Self::default() } else { Self::from_tag(tag)? };
            (weight > 0.0).then_some((language, weight))
        };
        let lines = headers.get_all(ACCEPT_LANGUAGE).iter().filter_map(|line| line.to_str().ok());
        let wanted = lines.flat_map(|line| line.split(',')).filter_map(weighted);
        // `min_by` keeps the first of equals, which `max_by` wouldn't.
        wanted.min_by(|a, b| b.1.total_cmp(&a.1)).map(|(language, _)| language).unwrap_or_default()
    }

    /// A choice in the cookie comes before the browser's own languages.
    pub fn for_page(headers: &HeaderMap) -> Self {
        let chosen = |prefix: &str| {
            let lines = headers.get_all(COOKIE).iter();
            lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b';')).find_map(|cookie| {
                let cookie = str::from_utf8(cookie).ok()?.trim().strip_prefix(prefix)?;
                Self::from_tag(cookie.strip_prefix(Self::COOKIE)?.strip_prefix('=')?)
            })
        };
        // Over https a cookie's name has this prefix, and one without it may be left from plain http.
        chosen("__Host-").or_else(|| chosen("")).unwrap_or_else(|| Self::from_accept_language(headers))
    }
}
