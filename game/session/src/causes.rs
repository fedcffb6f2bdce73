//! Says why a file or a connection failed, in the player's language.

use std::error::Error;
use std::io;

use faracre_core::text::translate_if_present;
use faracre_record::{FileError, ReplayError};
use zip::result::ZipError;

/// Describes the first error in the chain of causes that has a text. Any other error keeps its own English.
pub fn describe_cause(error: &(dyn Error + 'static)) -> String {
    std::iter::successors(Some(error), |&error| inner_cause(error))
        .find_map(translate)
        .unwrap_or_else(|| error.to_string())
}

/// The `source` of an `io::Error` skips the error that it wraps.
fn inner_cause<'a>(error: &'a (dyn Error + 'static)) -> Option<&'a (dyn Error + 'static)> {
    match error.downcast_ref::<io::Error>() {
        Some(error) => error.get_ref().map(|inner| inner as &dyn Error),
        None => error.source(),
    }
}

fn translate(error: &(dyn Error + 'static)) -> Option<String> {
    if let Some(error) = error.downcast_ref::<FileError>() {
        return Some(match *error {
            FileError::NotAGameFile => t!("cause-not-a-game-file"),
            FileError::TooLong => t!("file-too-long"),
            FileError::Newer { .. } => t!("cause-newer"),
            FileError::Truncated(byte) => t!("cause-truncated", byte = byte),
            FileError::Corrupt(byte) => t!("cause-corrupt", byte = byte),
            FileError::Rules(_) | FileError::Name(_) => return None,
        });
    }
    if let Some(error) = error.downcast_ref::<io::Error>() {
        return translate_if_present(&format!("cause-{:?}", error.kind()));
    }
    let altered = error.is::<ReplayError>().then(|| t!("cause-altered"));
    altered.or_else(|| error.is::<ZipError>().then(|| t!("cause-bad-archive")))
}

#[cfg(test)]
mod tests {
    use faracre_core::text::Language;

    use super::*;

    #[test]
    fn a_cause_is_in_the_players_language_however_it_is_wrapped() {
        Language::De.make_current();
        let full = io::Error::from(io::ErrorKind::StorageFull);
        let wrapped = faracre_files::Error::for_disk("x".as_ref(), "write", full);
        assert_eq!(describe_cause(&io::Error::other(wrapped)), "der Datenträger ist voll");
        assert_eq!(
            describe_cause(&io::Error::other(FileError::Corrupt(12))),
            "sie ist bei Byte 12 beschädigt"
        );
        assert_eq!(describe_cause(&io::Error::other("a rare fault")), "a rare fault");
    }
}
