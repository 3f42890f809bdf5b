mod cases;
mod oracle;
mod properties;
mod tilemaps;
