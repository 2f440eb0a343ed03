"""Choosing a person, and giving them a name and a portrait."""
