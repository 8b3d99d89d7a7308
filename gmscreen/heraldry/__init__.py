"""Arms as data, their blazon in and out, the tincture rule and the generator."""
