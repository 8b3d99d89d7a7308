"""The campaign file: SQLModel tables, the journal, backups and checks."""
