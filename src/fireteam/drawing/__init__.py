"""Pictures of a position as plain shapes, and their SVG and pixels. It knows no game."""
