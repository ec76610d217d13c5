"""The solver over HTTP, and the page that shows the search."""
