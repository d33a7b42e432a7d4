"""Arena in the workshop: imported maps, and components to print."""
