"""Making rows of rosters and stat blocks, in every game that describes its characters with a Card."""
