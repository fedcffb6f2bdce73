//! The macro that declares the sections of a rule file.

/// Declares a struct for each section. They are non-exhaustive, so other crates get one only by reading a file.
macro_rules! sections {
    ($($(#[$outer:meta])* $name:ident { $($(#[$inner:meta])* $key:ident: $kind:ty,)* })*) => {$(
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[non_exhaustive]
        $(#[$outer])*
        pub struct $name { $($(#[$inner])* pub $key: $kind,)* }
    )*};
}

pub(super) use sections;
