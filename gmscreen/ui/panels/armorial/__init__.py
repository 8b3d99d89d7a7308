"""The roll of the campaign's arms."""
