"""Records going out to files and other campaigns, and coming in from them."""
