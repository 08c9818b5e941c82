"""The command line: its arguments, and what each command hands them over to."""
