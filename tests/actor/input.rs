//! Standard input, read whole when a step first wants it.

use std::io;

use yut_judge::Dice;

#[derive(Default)]
pub struct Input(Option<String>);

impl Input {
    pub fn text(&mut self) -> &str {
        self.0.get_or_insert_with(|| io::read_to_string(io::stdin()).expect("text"))
    }

    pub fn all(&mut self) -> Vec<Dice> {
        self.text().lines().map(|line| line.parse().expect("ten dice")).collect()
    }

    /// Whether some line begins as one of these do: `44,...5` is two 4s, or a fourth die of 5.
    pub fn begins_with_any(&mut self, patterns: &str) -> bool {
        let fits = |line: &str, pattern: &str| {
            let dice = line.chars().filter(char::is_ascii_digit);
            pattern.chars().zip(dice).all(|(wanted, die)| wanted == '.' || wanted == die)
        };
        self.text().lines().any(|line| patterns.split(',').any(|pattern| fits(line, pattern)))
    }
}
