//! Plain values as parts of a message. A `usize` is a count, which takes separators and chooses
//! a plural; other numbers stand as they are.

use std::{path::PathBuf, time::Duration};

use fluent_bundle::FluentValue;

use super::{Lang, Message};
use crate::{game::Dice, text, verdict::Verdict};

worded! {
    enum Time {
        Milliseconds { amount: u64 },
        Seconds { amount: String },
        Minutes { amount: u64 },
        Hours { amount: u64 },
    }
}

macro_rules! as_displayed {
    ($($type:ty),*) => {$(
        impl Message for $type {
            fn say(&self, _: Lang) -> String {
                self.to_string()
            }
        }
    )*};
}

as_displayed!(String, char, u8, u16, u32, u64, i32, i64, Dice, Verdict);

impl Message for usize {
    fn say(&self, _: Lang) -> String {
        text::thousands(*self)
    }

    fn as_variable(&self, _: Lang) -> FluentValue<'static> {
        (*self).into()
    }
}

impl Message for PathBuf {
    fn say(&self, _: Lang) -> String {
        self.display().to_string()
    }
}

impl Message for Duration {
    fn say(&self, lang: Lang) -> String {
        let time = match self.as_secs_f64() {
            seconds @ ..1.0 => Time::Milliseconds { amount: (seconds * 1e3).ceil() as u64 },
            seconds @ ..120.0 => {
                Time::Seconds { amount: ((seconds * 10.0).round() / 10.0).to_string() }
            }
            seconds @ ..7200.0 => Time::Minutes { amount: (seconds / 60.0).round() as u64 },
            seconds => Time::Hours { amount: (seconds / 3600.0).round() as u64 },
        };
        time.say(lang)
    }
}

impl<T: Message> Message for Box<T> {
    fn say(&self, lang: Lang) -> String {
        T::say(self, lang)
    }
}

impl<T: Message> Message for Vec<T> {
    fn say(&self, lang: Lang) -> String {
        self.iter().map(|item| item.say(lang)).collect::<Vec<_>>().join(", ")
    }
}
