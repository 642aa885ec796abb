//! The `yut` command.

fn main() -> std::process::ExitCode {
    yut_judge::__private::run()
}
