"""Printing, exporting, packs and testers' notes, for the free table and the Studio."""
