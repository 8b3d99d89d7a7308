"""Running a house: its creation, holdings, months, actions and gifts."""
