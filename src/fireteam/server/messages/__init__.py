"""What the server accepts and sends. The OpenAPI document and the page's types come from here."""
