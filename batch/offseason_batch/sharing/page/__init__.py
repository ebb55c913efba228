"""The parts of a player's page: what each shows, and the templates, styles and script that show it."""
