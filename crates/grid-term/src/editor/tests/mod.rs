mod files;
mod game;
mod screen;
