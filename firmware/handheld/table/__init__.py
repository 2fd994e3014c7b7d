"""What every game's table is made of. A game adds its own middle, stops and captions."""
