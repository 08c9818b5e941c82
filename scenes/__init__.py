"""The window: the scene manager, the menus and the tables."""
