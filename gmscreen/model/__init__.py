"""What a GM keeps, as frozen values."""
