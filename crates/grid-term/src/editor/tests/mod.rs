mod cabinet;
mod files;
mod screen;
