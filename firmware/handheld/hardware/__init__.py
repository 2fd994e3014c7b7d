"""Everything that touches a pin."""
