"""Who may do what: secrets, cookies, the owner, origins and rate limits."""
