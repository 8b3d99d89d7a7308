"""Free rolls, drawn dice and the chart of their odds."""
