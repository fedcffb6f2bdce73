//! Finds the paths that a Rust source file names, such as `crate::scene::Map`.

/// One path, with the braces of a `use` expanded.
#[derive(Debug, PartialEq, Eq)]
pub struct NamedPath {
    pub segments: Vec<String>,
    /// The name that a `use` gives the path in this file. A path in an expression or a type has none.
    pub imported_as: Option<String>,
    /// Whether a `pub use` only passes the name on, and nothing else in the file mentions it.
    pub is_reexport: bool,
}

pub fn paths_named_in(source: &str) -> Vec<NamedPath> {
    // A file's own unit tests come last, and may import whatever they like.
    let tokens = tokenize(source.split("#[cfg(test)]\nmod tests {").next().unwrap_or_default());
    let mut paths = Vec::new();
    let mut at = 0;
    while at < tokens.len() {
        if tokens[at] == "use" {
            let (start, first_new) = (at, paths.len());
            at += 1;
            read_use_tree(&tokens, &mut at, Vec::new(), true, &mut paths);
            let is_public = start > 0 && matches!(tokens[start - 1], "pub" | ")");
            let others = || tokens[..start].iter().chain(&tokens[at..]);
            for path in &mut paths[first_new..] {
                path.is_reexport =
                    is_public && !others().any(|token| Some(*token) == path.imported_as.as_deref());
            }
        } else if is_word(tokens[at]) && tokens.get(at + 1) == Some(&"::") {
            read_use_tree(&tokens, &mut at, Vec::new(), false, &mut paths);
        } else {
            at += 1;
        }
    }
    paths
}

fn read_use_tree(
    tokens: &[&str],
    at: &mut usize,
    mut segments: Vec<String>,
    is_use: bool,
    paths: &mut Vec<NamedPath>,
) {
    let next = |at: usize| tokens.get(at).copied().unwrap_or(";");
    loop {
        if is_use && next(*at) == "{" {
            while !matches!(next(*at), "}" | ";") {
                *at += 1;
                if next(*at) != "}" {
                    read_use_tree(tokens, at, segments.clone(), is_use, paths);
                }
            }
            *at += 1;
            return;
        }
        if !is_word(next(*at)) && next(*at) != "*" {
            break;
        }
        if next(*at) != "self" {
            segments.push(next(*at).to_owned());
        }
        *at += 1;
        if next(*at) != "::" {
            break;
        }
        *at += 1;
    }
    let mut imported_as = segments.last().cloned().filter(|_| is_use);
    if is_use && next(*at) == "as" {
        imported_as = Some(next(*at + 1).to_owned());
        *at += 2;
    }
    paths.push(NamedPath { segments, imported_as, is_reexport: false });
}

fn is_word(token: &str) -> bool {
    token.starts_with(is_word_character)
}

fn is_word_character(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// Splits source into words and punctuation, leaving out comments and literals.
fn tokenize(mut rest: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    let through = |text: &str, from: usize, end: &str| {
        text[from..].find(end).map_or(text.len(), |at| from + at + end.len())
    };
    while let Some(first) = rest.chars().next() {
        let (length, is_token) = match first {
            '/' if rest.starts_with("//") => (through(rest, 2, "\n"), false),
            'r' if rest.starts_with("r#\"") => (through(rest, 3, "\"#"), false),
            '\'' if rest.starts_with("'\"'") || rest.starts_with("'\\\"'") => (through(rest, 1, "'"), false),
            '"' => (string_literal_length(rest), false),
            ':' if rest.starts_with("::") => (2, true),
            _ if is_word_character(first) => {
                (rest.find(|next| !is_word_character(next)).unwrap_or(rest.len()), true)
            }
            _ => (first.len_utf8(), !first.is_whitespace()),
        };
        if is_token {
            tokens.push(&rest[..length]);
        }
        rest = &rest[length..];
    }
    tokens
}

fn string_literal_length(text: &str) -> usize {
    let mut is_escaped = true;
    for (at, character) in text.char_indices() {
        if character == '"' && !is_escaped {
            return at + 1;
        }
        is_escaped = character == '\\' && !is_escaped;
    }
    text.len()
}
