"""Every character of the campaign."""
