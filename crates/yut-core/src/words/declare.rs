//! How a type becomes something that can be said.

use fluent_bundle::FluentValue;

use super::Lang;

/// A sentence, or a part of one.
pub trait Message {
    fn say(&self, lang: Lang) -> String;

    /// As a variable in another message.
    fn as_variable(&self, lang: Lang) -> FluentValue<'static> {
        self.say(lang).into()
    }
}

/// Declares enums whose variants are worded by the entries of the same names. They display in
/// English, for the library and the log.
macro_rules! worded {
    ($(
        $(#[$about:meta])*
        enum $name:ident {
            $($(#[$doc:meta])* $variant:ident $({ $($field:ident: $type:ty),* $(,)? })?,)*
        }
    )*) => {
        $(
            $(#[$about])*
            #[derive(Debug, Clone, PartialEq)]
            pub enum $name {
                $($(#[$doc])* $variant $({ $($field: $type),* })?,)*
            }

            impl $crate::words::Message for $name {
                fn say(&self, lang: $crate::words::Lang) -> String {
                    match self {
                        $(Self::$variant $({ $($field),* })? => lang.word(
                            concat!(stringify!($name), "-", stringify!($variant)),
                            &[$($((stringify!($field), $field as &dyn $crate::words::Message)),*)?],
                        ),)*
                    }
                }
            }

            impl std::fmt::Display for $name {
                fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                    f.pad(&$crate::words::Message::say(self, $crate::words::Lang::En))
                }
            }
        )*

        /// Each entry's name, with its variables.
        #[cfg(test)]
        pub(crate) fn declared() -> Vec<(&'static str, &'static [&'static str])> {
            vec![$($((
                concat!(stringify!($name), "-", stringify!($variant)),
                &[$($(stringify!($field)),*)?],
            ),)*)*]
        }
    };
}
