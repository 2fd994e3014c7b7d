"""Luck or skill: the person's classic rounds beside the expert's play of the same deals."""
