//! Mazes in the terminal: find the way out, or have one generated, solved or converted.

fn main() -> std::process::ExitCode {
    grid_arcade_maze::terminal::main()
}
