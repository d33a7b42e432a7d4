"""Rules A1 to A22. Lengths and positions are whole hundredths of an inch."""
