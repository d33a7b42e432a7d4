"""Tables, seats, storage and routes. It knows no rule."""
