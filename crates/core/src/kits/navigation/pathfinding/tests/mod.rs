mod cases;
mod crowds;
mod oracle;
mod properties;
mod staggered;
mod tilemaps;
