"""The Battle panel."""
