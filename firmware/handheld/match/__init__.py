"""A match of either game: its session, its menus, and what follows what until it ends."""
