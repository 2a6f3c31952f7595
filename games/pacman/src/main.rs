//! Pac-Man in the terminal.

fn main() -> std::process::ExitCode {
    grid_arcade_pacman::terminal::main()
}
