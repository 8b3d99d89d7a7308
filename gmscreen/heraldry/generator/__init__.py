"""Random arms, always within the tincture rule."""
