"""What the free table draws with."""
