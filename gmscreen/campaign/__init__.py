"""Every operation on a campaign. The window and the command line are thin layers over these."""
