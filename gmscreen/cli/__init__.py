"""The command line. It imports each layer only when a subcommand needs it."""
