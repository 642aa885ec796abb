//! What is said of a mistake on the command line.

worded! {
    /// Mistakes on the command line.
    enum Usage {
        Unknown { word: String },
        Missing { arguments: String },
        Conflict { argument: String, others: String },
        Repeated { argument: String },
        NoValue { argument: String },
        BadValue { argument: String, value: String },
        BadValueBecause { argument: String, value: String, why: String },
        BadChoice { argument: String, value: String, choices: String },
        Other,
        Similar { suggestion: String },
        TryHelp,
    }
}
