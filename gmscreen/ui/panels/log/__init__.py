"""Every roll and event, with its working."""
