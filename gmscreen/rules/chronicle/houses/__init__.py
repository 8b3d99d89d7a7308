"""Noble houses: their history, holdings, family and months."""
