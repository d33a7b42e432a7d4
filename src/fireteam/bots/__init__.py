"""The ladder of bots. They know games only through the kernel's protocols."""
