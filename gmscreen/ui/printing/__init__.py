"""The print dialog, its preview, and the system's printer."""
