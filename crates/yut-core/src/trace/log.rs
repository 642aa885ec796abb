//! What a probed copy prints among its own output: lines of `@yut`, a word and some numbers.

/// A bit for each branch of an `if` that ran.
pub type Branches = u128;
pub const MOST_BRANCHES: usize = Branches::BITS as usize;

const MARK: &str = "@yut ";

/// A play goes by its number: 0 is the one with no moves, and each `Step` makes the next.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Entry {
    /// The values in scope at one of the sites.
    Sample {
        site: usize,
        values: Vec<i64>,
    },
    /// A state went onto the program's queue.
    Push,
    /// A play that had not been made before: an earlier one, and one more move.
    Step {
        parent: usize,
        score: i64,
        ran: Branches,
    },
    /// What ran for a piece that was tried after this play, and did not move.
    Refused {
        play: usize,
        ran: Branches,
    },
    /// The program took this play's score for its best so far.
    Kept {
        play: usize,
        score: i64,
    },
    /// The highest score so far, whatever the program made of it.
    Top {
        play: usize,
        score: i64,
    },
    /// A turn came without the one before it.
    Lost,
    /// There is no room for more plays.
    Full,
    /// The first index that is outside its array. `at` is its offset in the source.
    Outside {
        at: usize,
        index: i64,
        size: i64,
        play: Option<usize>,
    },
    Crash {
        line: usize,
        play: Option<usize>,
    },
    EndlessLoop {
        line: usize,
        play: Option<usize>,
    },
    EndlessRecursion {
        line: usize,
        play: Option<usize>,
    },
    /// The line that was running at some moment.
    Busy {
        line: usize,
    },
}

#[derive(Debug, Default)]
pub struct Log {
    pub entries: Vec<Entry>,
    /// What the program itself printed.
    pub output: String,
}

impl Log {
    pub fn read(printed: &[u8]) -> Log {
        let printed = String::from_utf8_lossy(printed);
        let mut parts = printed.split(MARK);
        let mut log = Log { entries: Vec::new(), output: parts.next().unwrap_or_default().into() };
        for part in parts {
            // A run that was stopped may end within a line.
            let Some((line, output)) = part.split_once('\n') else { break };
            log.entries.push(entry(line).unwrap_or(Entry::Lost));
            log.output += output;
        }
        log
    }
}

fn entry(line: &str) -> Option<Entry> {
    let mut words = line.split_whitespace();
    let word = words.next()?;
    let numbers: Vec<i64> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let count = |number: i64| usize::try_from(number).ok();
    // Every language prints a set of branches as four words of 32 bits.
    let branches =
        |words: &[i64]| words.iter().rfold(0, |all, &word| all << 32 | Branches::from(word as u32));
    Some(match (word, &numbers[..]) {
        ("sample", &[site, ref values @ ..]) => {
            Entry::Sample { site: count(site)?, values: values.into() }
        }
        ("push", _) => Entry::Push,
        ("step", &[parent, score, ref ran @ ..]) => {
            Entry::Step { parent: count(parent)?, score, ran: branches(ran) }
        }
        ("refused", &[play, _, ref ran @ ..]) => {
            Entry::Refused { play: count(play)?, ran: branches(ran) }
        }
        ("kept", &[play, score]) => Entry::Kept { play: count(play)?, score },
        ("top", &[play, score]) => Entry::Top { play: count(play)?, score },
        ("full", _) => Entry::Full,
        ("outside", &[at, index, size, play]) => {
            Entry::Outside { at: count(at)?, index, size, play: count(play) }
        }
        ("crash", &[line, play]) => Entry::Crash { line: count(line)?, play: count(play) },
        ("loop", &[line, play]) => Entry::EndlessLoop { line: count(line)?, play: count(play) },
        ("deep", &[line, play]) => {
            Entry::EndlessRecursion { line: count(line)?, play: count(play) }
        }
        ("busy", &[line]) => Entry::Busy { line: count(line)? },
        _ => return None,
    })
}
