"""What the site's search looks in. The searching itself is in web/search/."""
