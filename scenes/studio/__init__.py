"""The Studio: prototype art on the table, checked and printed."""
