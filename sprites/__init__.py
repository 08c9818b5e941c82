"""Drawing, faces, animation and dragging. Nothing in here knows a rule."""
