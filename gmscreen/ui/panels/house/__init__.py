"""The open house."""
