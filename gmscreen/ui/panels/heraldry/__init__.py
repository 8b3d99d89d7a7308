"""The builder of arms."""
