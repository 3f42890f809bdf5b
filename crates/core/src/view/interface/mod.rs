//! The look of widgets and menus, in the theme. All are placed in the back buffer's pixels.

mod controls;
mod shapes;
mod stock;
mod ui;
