"""The text of a stat block, in every game that describes its characters with a Card."""
