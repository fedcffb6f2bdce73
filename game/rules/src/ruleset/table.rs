//! The shape that every table of a rule file has.

/// Declares the tables of a rule file. They can gain keys, so only a file can build one.
macro_rules! tables {
    ($($(#[$outer:meta])* $name:ident { $($(#[$inner:meta])* $key:ident: $kind:ty,)* })*) => {$(
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[non_exhaustive]
        $(#[$outer])*
        pub struct $name { $($(#[$inner])* pub $key: $kind,)* }
    )*};
}

pub(super) use tables;
