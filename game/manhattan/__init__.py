"""The Manhattan Project: a race to build atomic bombs, by placing workers."""
