"""Scripted people, who play each game on a simulator by key presses alone."""
