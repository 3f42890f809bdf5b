"""The games' music: tunes written as text, arranged for a small band, and saved as XM modules."""
