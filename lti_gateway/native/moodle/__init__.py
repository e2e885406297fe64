"""The connector on Moodle's assignment web services."""
