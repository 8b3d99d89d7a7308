"""Arms into words and words into arms, in English and Spanish."""
