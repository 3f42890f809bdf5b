//! The six games behind one menu. `blitpunk web` in this folder builds them into one page.

fn main() -> std::process::ExitCode {
    blitpunk::run_menu("blitpunk", &blitpunk_games::all())
}
