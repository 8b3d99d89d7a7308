"""Windows that open beside the desk. None of them blocks it."""
