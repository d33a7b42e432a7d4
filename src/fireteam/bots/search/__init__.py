"""The `elite` bot: it drafts whole turns with scripts, and plays each one on to compare them."""
