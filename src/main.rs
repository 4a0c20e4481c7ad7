fn main() -> std::process::ExitCode {
    splatank::run()
}
