"""The title, the settings, the statistics and the notices."""
