mod cases;
mod oracle;
mod properties;
