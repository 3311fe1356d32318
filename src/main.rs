fn main() -> std::process::ExitCode {
    mastermind::run()
}
