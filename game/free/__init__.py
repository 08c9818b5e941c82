"""The free table: pieces with no rules. Every operation takes a table and returns the next one."""
