//! The `gridpress` command.

fn main() -> std::process::ExitCode {
    gridpress::run_command_line()
}
