"""The open house's army."""
