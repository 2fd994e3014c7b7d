"""Tools that write generated source and pictures."""
