"""The choices that the builder offers. Each is the arms as they would be once it is taken."""
