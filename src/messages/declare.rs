//! How a type becomes something that can be said.

use fluent_bundle::FluentValue;

use super::Lang;

/// A sentence, or a part of one.
pub(crate) trait Message {
    fn say(&self, lang: Lang) -> String;

    /// As a variable in another message.
    fn as_variable(&self, lang: Lang) -> FluentValue<'static> {
        self.say(lang).into()
    }
}

/// Declares enums whose variants are worded by the entries of the same names. They display in
/// English, for the library and the log.
macro_rules! messages {
    ($(
        $(#[$about:meta])*
        enum $name:ident {
            $($(#[$doc:meta])* $variant:ident $({ $($field:ident: $type:ty),* $(,)? })?,)*
        }
    )*) => {
        $(
            $(#[$about])*
            #[derive(Debug, Clone, PartialEq)]
            pub(crate) enum $name {
                $($(#[$doc])* $variant $({ $($field: $type),* })?,)*
            }

            impl super::Message for $name {
                fn say(&self, lang: super::Lang) -> String {
                    match self {
                        $(Self::$variant $({ $($field),* })? => lang.word(
                            concat!(stringify!($name), "-", stringify!($variant)),
                            &[$($((stringify!($field), $field as &dyn super::Message)),*)?],
                        ),)*
                    }
                }
            }

            impl std::fmt::Display for $name {
                fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                    f.pad(&super::Message::say(self, super::Lang::En))
                }
            }
        )*

        /// Each entry's name, with its variables.
        #[cfg(test)]
        pub(super) fn declared() -> Vec<(&'static str, &'static [&'static str])> {
            vec![$($((
                concat!(stringify!($name), "-", stringify!($variant)),
                &[$($(stringify!($field)),*)?],
            ),)*)*]
        }
    };
}
