"""Making packs: checking, editing, importing and printing."""
