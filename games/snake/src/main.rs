//! Snake in the terminal.

fn main() -> std::process::ExitCode {
    grid_arcade_snake::terminal::main()
}
