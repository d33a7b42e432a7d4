"""The pages, and the routes under `/api` other than the workshop's. docs/http.md lists them."""
